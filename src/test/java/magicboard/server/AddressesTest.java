package magicboard.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableList;
import com.google.common.net.InetAddresses;
import java.util.List;
import magicboard.cli.ServeOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressesTest {
    private static final ImmutableList<Nic> LAPTOP = ImmutableList.of(
            nic("lo", "127.0.0.1", false),
            nic("docker0", "172.17.0.1", false),
            nic("br-5f2c", "172.18.0.1", false),
            nic("corp0", "10.8.0.2", true),
            nic("Hyper-V Virtual Ethernet Adapter", "172.29.0.1", false),
            nic("tailscale0", "100.101.1.2", false),
            nic("eth0", "169.254.3.4", false),
            nic("wlan0", "fe80::1", false),
            nic("wlan0", "192.168.1.20", false));

    private static Nic nic(String name, String address, boolean pointToPoint) {
        return new Nic(name, InetAddresses.forString(address), pointToPoint);
    }

    private static List<String> offered(String from, String origin, String... options) {
        return new Addresses(ServeOptions.parse(options).server(), () -> LAPTOP)
                .from(new Caller(InetAddresses.forString(from), origin), 7070);
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost", "127.0.0.1", "[::1]", "0.0.0.0"})
    void aHostAtTheLaptopIsOfferedItsWifiFirstAndTheOthersToPickFrom(String host) {
        assertThat(offered("127.0.0.1", "http://" + host + ":7070"))
                .startsWith("http://192.168.1.20:7070")
                .contains("http://172.17.0.1:7070", "http://10.8.0.2:7070", "http://100.101.1.2:7070")
                .hasSize(6);
    }

    @Test
    void aRemoteCallerLearnsOnlyTheAddressThatTheyCameBy() {
        assertThat(offered("192.168.1.77", "http://board.lan:7070")).containsExactly("http://board.lan:7070");
    }

    @Test
    void aContainerDoesNotOfferItsOwnAddress() {
        assertThat(offered("172.17.0.1", "http://localhost:7070")).isEmpty();
    }

    @Test
    void theOperatorsChoiceComesBeforeTheInterfaces() {
        assertThat(offered("127.0.0.1", "http://localhost:7070", "--public-url", "https://board.example.org"))
                .containsExactly("https://board.example.org");
        assertThat(offered("127.0.0.1", "http://localhost:7070", "--bind", "127.0.0.1"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "192.168.1.20, true",
        "100.101.1.2, true",
        "[fd00::1], true",
        "laptop, true",
        "laptop.local, true",
        "203.0.113.9, false",
        "board.example.org, false"
    })
    void homeworkCannotReachAPrivateAddress(String host, boolean isPrivate) {
        assertThat(BaseUrls.isPrivate("http://" + host + ":7070")).isEqualTo(isPrivate);
    }
}
