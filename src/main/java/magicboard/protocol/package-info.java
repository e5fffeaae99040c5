/** The wire format: the messages in each direction, and strict readers for what clients send. */
package magicboard.protocol;
