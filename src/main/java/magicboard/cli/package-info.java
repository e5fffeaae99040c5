/** The command line. It reads options and wires the other packages together. */
package magicboard.cli;
