/** The daily puzzle: one deal for everyone, a small room for each player, and a leaderboard across those rooms. */
package magicboard.daily;
