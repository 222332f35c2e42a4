package dev.plinth.aws.common.rds;

/** What every kind says of an RDS instance. {@code size} is in GB. */
public record RdsServer(String engine, String version, String instanceClass, int size) {
    /** The IOPS that a gp3 volume has at no extra cost. */
    private static final int PLAIN_IOPS = 3_000;

    private static final int STRIPED_IOPS = 12_000;

    public RdsEngine family() {
        return RdsEngine.of(engine);
    }

    public String series() {
        return family().series(version);
    }

    public boolean isStriped() {
        return size >= family().stripedSize();
    }

    /** Of a gp3 volume. */
    public int leastIops() {
        return isStriped() ? STRIPED_IOPS : PLAIN_IOPS;
    }
}
