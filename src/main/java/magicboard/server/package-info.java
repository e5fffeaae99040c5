/** Javalin routes, sockets, tokens and limits. It holds no rules: it checks who is asking, and asks a room. */
package magicboard.server;
