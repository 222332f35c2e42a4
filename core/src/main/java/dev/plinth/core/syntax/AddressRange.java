package dev.plinth.core.syntax;

import com.google.common.net.InetAddresses;
import com.google.common.primitives.Ints;
import java.math.BigInteger;
import java.util.Optional;

/**
 * A range of IPv4 or IPv6 addresses.
 *
 * @param addressBits 32 or 128
 * @param bits the {@code length} bits that all its addresses start with
 */
public record AddressRange(int addressBits, int length, BigInteger bits) {
    /** From CIDR form. Host bits are dropped. */
    public static Optional<AddressRange> parse(String cidr) {
        String[] parts = cidr.split("/", -1);
        Integer length = parts.length == 2 ? Ints.tryParse(parts[1]) : null;
        // A zone, as in fe80::1%eth0, would be looked up among this machine's interfaces.
        if (length == null || parts[0].contains("%") || !InetAddresses.isInetAddress(parts[0])) {
            return Optional.empty();
        }
        byte[] address = InetAddresses.forString(parts[0]).getAddress();
        int all = address.length * Byte.SIZE;
        return length < 0 || length > all
                ? Optional.empty()
                : Optional.of(new AddressRange(all, all, new BigInteger(1, address)).upTo(length));
    }

    /** A range lies within itself. Text that is no range lies within none, and holds none. */
    public static boolean isWithin(String inner, String outer) {
        return parse(inner)
                .flatMap(range -> parse(outer).filter(wider -> wider.holds(range)))
                .isPresent();
    }

    public static boolean overlap(String one, String other) {
        return isWithin(one, other) || isWithin(other, one);
    }

    /** The wider range of this length that holds this one. */
    public AddressRange upTo(int shorter) {
        return new AddressRange(addressBits, shorter, bits.shiftRight(length - shorter));
    }

    private boolean holds(AddressRange inner) {
        return length <= inner.length && equals(inner.upTo(length));
    }
}
