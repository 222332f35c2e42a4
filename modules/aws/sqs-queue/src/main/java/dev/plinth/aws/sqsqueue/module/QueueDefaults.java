package dev.plinth.aws.sqsqueue.module;

import dev.plinth.aws.sqsqueue.AwsSqsQueueSpec;

/** What holds where the spec has a zero. Each is sent, since the provider keeps the last value of some that are left out. */
final class QueueDefaults {
    static final int RETENTION_SECONDS = 345_600;
    static final int MESSAGE_BYTES = 262_144;
    static final int KEY_REUSE_SECONDS = 300;
    static final String DEDUPLICATION_SCOPE = "queue";
    static final String THROUGHPUT_LIMIT = "perQueue";

    private QueueDefaults() {}

    static String nameOf(AwsSqsQueueSpec spec, String manifestName) {
        String name = or(spec.getQueueName(), manifestName);
        return spec.getFifoQueue() && !name.endsWith(".fifo") ? name + ".fifo" : name;
    }

    static boolean isEncrypted(AwsSqsQueueSpec spec) {
        return spec.hasKmsKeyId() || !spec.hasSqsManagedSseEnabled() || spec.getSqsManagedSseEnabled();
    }

    static int or(int written, int otherwise) {
        return written == 0 ? otherwise : written;
    }

    static String or(String written, String otherwise) {
        return written.isEmpty() ? otherwise : written;
    }
}
