package magicboard.game;

public enum Phase {
    LOBBY,
    ROUND,
    REVIEW,
    FINISHED
}
