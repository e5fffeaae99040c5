/** Real parts for tests to use: a server with a clock of their own, sockets, the packaged jar, and Chromium. */
package magicboard.testing;
