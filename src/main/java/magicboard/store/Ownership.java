package magicboard.store;

/** Which server may hold a room in memory and write to it. */
public interface Ownership {
    /** For a server that has its database to itself. */
    Ownership SOLE = new Ownership() {
        @Override
        public boolean isLeased() {
            return false;
        }

        @Override
        public boolean claim(String code) {
            return true;
        }

        @Override
        public void releaseAll() {}
    };

    /** If so, it lasts only while commits keep coming, and one that fails ends it for every room. */
    boolean isLeased();

    /** Makes the room this server's, unless another has it. It is also true if there is no such room. */
    boolean claim(String code);

    /** Lets other servers have every room at once. Nothing is committed after this. */
    void releaseAll();
}
