package magicboard.game.view;

public enum Role {
    PLAYER,
    HOST,
    SPECTATOR
}
