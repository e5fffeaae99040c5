/** Points for a round, and the ranks of players and teams. */
package magicboard.game.scoring;
