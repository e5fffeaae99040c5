package magicboard.game;

import org.jspecify.annotations.Nullable;

/** One line of a class list. */
public record Pupil(Name name, @Nullable Name team) {}
