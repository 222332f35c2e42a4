package dev.plinth.core.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;

/** Turns files and streams into sources, or says why it cannot. */
public final class Sources {
    private Sources() {}

    public static Optional<Source> read(Path file, Diagnostics problems) {
        return read(file, Limits.FILE_MEGABYTES, problems);
    }

    /** With another limit than that of a manifest. */
    public static Optional<Source> read(Path file, int megabytes, Diagnostics problems) {
        Path directory = requireNonNullElse(file.getParent(), Path.of(""));
        try (InputStream in = Files.newInputStream(file)) {
            return decode(file.toString(), in.readNBytes((megabytes << 20) + 1), megabytes, directory, problems);
        } catch (IOException e) {
            problems.add(unreadable(file.toString(), e));
            return Optional.empty();
        }
    }

    public static Optional<Source> read(String path, Diagnostics problems) {
        try {
            return read(Path.of(path), problems);
        } catch (InvalidPathException e) {
            problems.add(unreadable(path, e));
            return Optional.empty();
        }
    }

    /** A file's text with its line ends as they are, for content that is passed on rather than parsed. */
    public static String text(Path file) throws IOException {
        return text(Files.newInputStream(file));
    }

    static String text(InputStream content) throws IOException {
        try (InputStream in = content) {
            byte[] bytes = in.readNBytes(Limits.FILE_BYTES + 1);
            if (bytes.length > Limits.FILE_BYTES) {
                throw new IOException("it is larger than " + Limits.FILE_MEGABYTES + " MB");
            }
            return charsetOf(bytes)
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replaceFirst("^\uFEFF", "");
        } catch (java.nio.charset.CharacterCodingException e) {
            throw new IOException("it is not UTF-8 text", e);
        }
    }

    public static Optional<Source> read(String name, InputStream in, Diagnostics problems) {
        try {
            return decode(name, in.readNBytes(Limits.FILE_BYTES + 1), Limits.FILE_MEGABYTES, Path.of(""), problems);
        } catch (IOException e) {
            problems.add(unreadable(name, e));
            return Optional.empty();
        }
    }

    static Diagnostic tooLarge(String name, int megabytes) {
        return Diagnostic.error(
                Code.LIMIT,
                Span.ofFile(name),
                "",
                "the file is larger than " + megabytes + " MB",
                "Split it into smaller files.");
    }

    static Diagnostic unreadable(String name, Exception cause) {
        return Diagnostic.error(
                Code.UNREADABLE,
                Span.ofFile(name),
                "",
                "cannot read this path: " + reason(cause),
                "Check its name and permissions.");
    }

    /** Why a file could not be read, without the path that most such exceptions give as their message. */
    public static String reason(Exception cause) {
        if (cause instanceof NoSuchFileException) {
            return "it does not exist";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (cause instanceof java.nio.file.FileSystemException known && known.getReason() != null) {
            return known.getReason();
        }
        if (cause instanceof InvalidPathException) {
            return "its name has characters that the locale lacks; set LC_ALL=C.UTF-8";
        }
        return String.valueOf(cause.getMessage());
    }

    private static Optional<Source> decode(
            String name, byte[] bytes, int megabytes, Path directory, Diagnostics problems) {
        if (bytes.length > megabytes << 20) {
            problems.add(tooLarge(name, megabytes));
            return Optional.empty();
        }
        Charset charset = charsetOf(bytes);
        CharBuffer text = CharBuffer.allocate(bytes.length);
        CoderResult result = charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true);
        Source source = new Source(name, text.flip().toString(), directory);
        if (result.isError()) {
            source.distrustFrom(0);
            problems.error(
                    Code.ENCODING,
                    source.at(Integer.MAX_VALUE),
                    "",
                    "the text is not valid " + charset + " from here on",
                    "Save the file as UTF-8. It may be in an older encoding, such as Windows-1252.");
            return Optional.empty();
        }
        return Optional.of(source);
    }

    /** Tells the encoding as the YAML specification does: by the byte order mark, or by the zeros of an ASCII start. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length > 1 && bytes[0] > 0 && bytes[1] > 0) {
            return UTF_8;
        }
        String start = HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length));
        if (start.equals("0000feff")) {
            return Charset.forName("UTF-32BE");
        }
        if (start.equals("fffe0000")) {
            return Charset.forName("UTF-32LE");
        }
        if (start.startsWith("feff") || start.startsWith("00")) {
            return UTF_16BE;
        }
        return start.startsWith("fffe") || start.startsWith("00", 2) ? UTF_16LE : UTF_8;
    }
}
