package dev.plinth.bench;

/** The empty JVM. */
public final class Empty {
    private Empty() {}

    public static void main(String[] args) {}
}
