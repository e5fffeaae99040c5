/** What each viewer may see of a room. Whatever could give a deal or a frozen score away asks {@code Secrecy} first. */
package magicboard.game.view;
