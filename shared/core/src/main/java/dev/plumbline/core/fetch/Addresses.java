package dev.plumbline.core.fetch;

import dev.plumbline.core.url.Url;
import java.math.BigInteger;
import java.net.InetAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Sorts IP addresses by the IANA special-purpose registries. */
public final class Addresses {
    public enum Reach {
        PUBLIC,
        /** Loopback and private networks, which a local target may open. */
        LOCAL,
        /** Link-local, metadata, multicast, documentation and reserved ranges, which nothing opens. */
        NEVER
    }

    private static final List<Range> METADATA = ranges("100.100.100.200/32", "168.63.129.16/32", "fd00:ec2::/32");
    private static final List<Range> LOCAL = ranges(
            "127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "::1/128", "fc00::/7");
    private static final List<Range> RESERVED = ranges(
            "0.0.0.0/8",
            "169.254.0.0/16",
            "192.0.0.0/24",
            "192.0.2.0/24",
            "192.88.99.0/24",
            "198.18.0.0/15",
            "198.51.100.0/24",
            "203.0.113.0/24",
            "224.0.0.0/3",
            "2001::/23",
            "2001:db8::/32",
            "2002::/16",
            "3fff::/20");
    private static final Range GLOBAL_UNICAST = Range.of("2000::/3");
    private static final Range NAT64 = Range.of("64:ff9b::/96");

    private Addresses() {}

    public static Reach reachOf(InetAddress address) {
        return reachOf(address.getAddress());
    }

    /** Judges a host from its text alone: empty for a name other than localhost. */
    public static Optional<Reach> reachOfLiteral(Url url) {
        if (url.hasIpHost()) return Optional.of(reachOf(InetAddress.ofLiteral(url.host())));
        boolean localhost = ("." + url.host()).endsWith(".localhost") || ("." + url.host()).endsWith(".localhost.");
        return localhost ? Optional.of(Reach.LOCAL) : Optional.empty();
    }

    private static Reach reachOf(byte[] address) {
        if (within(METADATA, address) || within(RESERVED, address)) return Reach.NEVER;
        if (within(LOCAL, address)) return Reach.LOCAL;
        if (address.length == 4) return Reach.PUBLIC;
        boolean isatap = address[10] == 0x5e && address[11] == (byte) 0xfe;
        if (!NAT64.contains(address) && !GLOBAL_UNICAST.contains(address)) return Reach.NEVER;
        if (!NAT64.contains(address) && !isatap) return Reach.PUBLIC;
        return reachOf(Arrays.copyOfRange(address, 12, 16)) == Reach.PUBLIC ? Reach.PUBLIC : Reach.NEVER;
    }

    private static boolean within(List<Range> ranges, byte[] address) {
        return ranges.stream().anyMatch(range -> range.contains(address));
    }

    private static List<Range> ranges(String... blocks) {
        return Arrays.stream(blocks).map(Range::of).toList();
    }

    private record Range(int length, int hostBits, BigInteger network) {
        static Range of(String block) {
            int slash = block.indexOf('/');
            byte[] first = InetAddress.ofLiteral(block.substring(0, slash)).getAddress();
            int hostBits = first.length * 8 - Integer.parseInt(block.substring(slash + 1));
            return new Range(first.length, hostBits, new BigInteger(1, first).shiftRight(hostBits));
        }

        boolean contains(byte[] address) {
            return address.length == length
                    && new BigInteger(1, address).shiftRight(hostBits).equals(network);
        }
    }
}
