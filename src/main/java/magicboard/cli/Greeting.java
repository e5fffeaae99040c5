package magicboard.cli;

import java.util.List;
import magicboard.server.WebServer;

/**
 * What a server tells the person who started it.
 *
 * @param addresses where players join, best first; none if only this computer can
 * @param home where the teacher's browser finds the server
 */
record Greeting(List<String> addresses, String home, String storage) {
    static Greeting of(WebServer server, ServeOptions options) {
        List<String> addresses = server.addresses();
        return new Greeting(
                addresses,
                options.publicUrl == null ? server.localUrl() : addresses.get(0),
                options.database == null
                        ? "Data folder      " + options.data.toAbsolutePath()
                        : "Cluster node     " + options.nodeUrl());
    }

    String teacherLink(String key) {
        return home + "/host#key=" + key;
    }

    void print(String teacherLink) {
        System.out.println("Magic Board is running. Stop it with Ctrl+C.\n");
        System.out.println(
                "  Players join at  " + (addresses.isEmpty() ? home + " (this computer only)" : addresses.get(0)));
        addresses.stream().skip(1).forEach(other -> System.out.println("               or  " + other));
        System.out.println("  Teacher link     " + teacherLink);
        System.out.println("  " + storage);
    }
}
