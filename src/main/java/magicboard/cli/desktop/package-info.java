/** What {@code serve --desktop} adds for a teacher with no terminal: a window, and a browser on the teacher's page. */
package magicboard.cli.desktop;
