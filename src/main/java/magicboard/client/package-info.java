/** A client for the protocol, on OkHttp, and the bots that play through it. The socket tests use it too. */
package magicboard.client;
