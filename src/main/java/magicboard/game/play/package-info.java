/**
 * The rules that decide what happens. Each takes a {@link magicboard.game.play.Turn} and either throws a refusal
 * before it has recorded anything, or records events.
 */
package magicboard.game.play;
