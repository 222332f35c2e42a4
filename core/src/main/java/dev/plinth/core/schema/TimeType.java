package dev.plinth.core.schema;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Duration;
import com.google.protobuf.Message;
import com.google.protobuf.Timestamp;
import dev.plinth.core.api.Internal;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Pattern;

/** Protobuf's two types of time, which are written as the text of their JSON forms. A value is a number of seconds. */
@Internal
public enum TimeType {
    DURATION("duration", "90s", "^-?[0-9]{1,12}(\\.[0-9]{1,9})?s$", -315_576_000_000L, 315_576_000_000L),
    TIMESTAMP(
            "timestamp",
            "2030-01-31T12:00:00Z",
            "^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(\\.[0-9]{1,9})?(Z|[-+][0-9]{2}:[0-9]{2})$",
            -62_135_596_800L,
            253_402_300_799L);

    private static final int NANO_DIGITS = 9;

    private final String noun;
    private final String example;
    private final Pattern form;
    private final long least;
    private final long most;

    TimeType(String noun, String example, String form, long least, long most) {
        this.noun = noun;
        this.example = example;
        this.form = Pattern.compile(form);
        this.least = least;
        this.most = most;
    }

    public static Optional<TimeType> of(Descriptor type) {
        return switch (type.getFullName()) {
            case "google.protobuf.Duration" -> Optional.of(DURATION);
            case "google.protobuf.Timestamp" -> Optional.of(TIMESTAMP);
            default -> Optional.empty();
        };
    }

    public static Optional<TimeType> of(FieldDescriptor field) {
        return field.getJavaType() == FieldDescriptor.JavaType.MESSAGE ? of(field.getMessageType()) : Optional.empty();
    }

    public String noun() {
        return noun;
    }

    public String example() {
        return example;
    }

    /** A regular expression that its text matches. */
    public String form() {
        return form.pattern();
    }

    /** The least value and the greatest whole one, as text. */
    public String least() {
        return text(BigDecimal.valueOf(least));
    }

    public String most() {
        return text(BigDecimal.valueOf(most));
    }

    /** Nothing for other text, for a day that does not exist, or out of Protobuf's range. */
    public Optional<BigDecimal> seconds(String text) {
        if (!form.matcher(text).matches()) {
            return Optional.empty();
        }
        try {
            BigDecimal seconds = this == DURATION
                    ? new BigDecimal(text.substring(0, text.length() - 1))
                    : sinceEpoch(OffsetDateTime.parse(text).toInstant());
            return Optional.of(seconds)
                    .filter(any -> seconds.compareTo(BigDecimal.valueOf(least)) >= 0 && seconds.longValue() <= most);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    public Message message(BigDecimal seconds) {
        if (this == DURATION) {
            return Duration.newBuilder()
                    .setSeconds(seconds.longValue())
                    .setNanos(nanos(seconds))
                    .build();
        }
        Instant instant = instant(seconds);
        return Timestamp.newBuilder()
                .setSeconds(instant.getEpochSecond())
                .setNanos(instant.getNano())
                .build();
    }

    /** The message may be a dynamic one. */
    public String text(Message message) {
        Descriptor type = message.getDescriptorForType();
        return text(seconds((Long) message.getField(type.findFieldByName("seconds")), (Integer)
                message.getField(type.findFieldByName("nanos"))));
    }

    /** Equal values have equal text: in UTC, and with 0, 3, 6 or 9 digits of fraction. */
    public String text(BigDecimal seconds) {
        int digits = Math.max(0, seconds.stripTrailingZeros().scale());
        return this == DURATION
                ? seconds.setScale((digits + 2) / 3 * 3).toPlainString() + "s"
                : instant(seconds).toString();
    }

    private static BigDecimal sinceEpoch(Instant instant) {
        return seconds(instant.getEpochSecond(), instant.getNano());
    }

    private static BigDecimal seconds(long whole, int nanos) {
        return BigDecimal.valueOf(whole).add(BigDecimal.valueOf(nanos, NANO_DIGITS));
    }

    private static Instant instant(BigDecimal seconds) {
        return Instant.ofEpochSecond(seconds.longValue(), nanos(seconds));
    }

    private static int nanos(BigDecimal seconds) {
        return seconds.remainder(BigDecimal.ONE).movePointRight(NANO_DIGITS).intValue();
    }
}
