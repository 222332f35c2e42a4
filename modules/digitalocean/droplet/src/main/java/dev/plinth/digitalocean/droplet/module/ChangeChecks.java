package dev.plinth.digitalocean.droplet.module;

import dev.plinth.core.kind.Verdicts;
import dev.plinth.digitalocean.droplet.DigitalOceanDropletSpec;
import java.math.BigInteger;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What a change to a droplet's tags or size means. */
public final class ChangeChecks {
    private static final Pattern AMOUNT = Pattern.compile("(?<=-)[0-9]+");

    private ChangeChecks() {}

    public static void run(DigitalOceanDropletSpec before, DigitalOceanDropletSpec after, Verdicts verdicts) {
        if (before.getTagsList().stream()
                .allMatch(tag -> after.getTagsList().stream().anyMatch(tag::equalsIgnoreCase))) {
            verdicts.allow("spec.tags");
        }
        // Without resizeDisk, the disk may still be that of an earlier, smaller size.
        if (before.getResizeDisk()
                && hasSmallerDisk(after.getSize(), before.getSize())
                && !verdicts.destroysAny("spec")) {
            verdicts.refuse(
                    "spec.size",
                    "cannot be made: with resizeDisk the droplet has the larger size's disk, which never shrinks",
                    "Create a second, smaller droplet and move the data.");
        }
    }

    /** A slug rarely names its disk. But within a family, a size with less of something and more of nothing has a smaller one. */
    private static boolean hasSmallerDisk(String size, String other) {
        if (!AMOUNT.matcher(size).replaceAll("#").equals(AMOUNT.matcher(other).replaceAll("#"))) {
            return false;
        }
        List<BigInteger> own = amounts(size);
        List<BigInteger> others = amounts(other);
        return !own.equals(others)
                && IntStream.range(0, own.size()).allMatch(i -> own.get(i).compareTo(others.get(i)) <= 0);
    }

    private static List<BigInteger> amounts(String size) {
        return AMOUNT.matcher(size)
                .results()
                .map(amount -> new BigInteger(amount.group()))
                .toList();
    }
}
