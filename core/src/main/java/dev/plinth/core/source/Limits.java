package dev.plinth.core.source;

import dev.plinth.core.api.Internal;

/** Bounds on input, far above real use. They keep a hostile or broken file within a 256 MB heap. */
@Internal
public final class Limits {
    public static final int FILE_MEGABYTES = 16;
    public static final int FILE_BYTES = FILE_MEGABYTES << 20;
    public static final int TREE_MEGABYTES = 256;
    /** For a provider's schema, which only `plinth kind import` reads. It needs some twenty times its size in memory. */
    public static final int SCHEMA_MEGABYTES = 128;

    public static final int NESTING = 64;
    public static final int VALUES_PER_DOCUMENT = 500_000;
    public static final int ALIASED_VALUES_PER_FILE = 200_000;
    public static final int PROBLEMS_PER_FILE = 1_000;

    /** For the values that a run holds at once. */
    public static final int VALUES_PER_HEAP_MEGABYTE = 1_000;

    /** For the CEL in one pair of braces. */
    public static final int FORMULA_CHARS = 4_000;

    public static final int FORMULA_ITERATIONS = 10_000;

    /** The characters and items that all the steps of one expression may make. */
    public static final int EXPRESSION_COST = 5_000_000;

    /** The manifests that one instance of a blueprint may expand to, with those of the blueprints inside it. */
    public static final int CHILDREN_PER_INSTANCE = 1_000;

    public static final int BLUEPRINT_NESTING = 8;

    /** How many instances in a row may each read the next one's outputs. */
    public static final int INSTANCE_CHAIN = 16;

    /** For the files of one commit of a library. Each run reads them all, to check their digest. */
    public static final int LIBRARY_MEGABYTES = 64;

    public static final int LIBRARY_FILES = 20_000;

    private Limits() {}
}
