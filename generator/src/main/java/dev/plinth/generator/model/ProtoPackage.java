package dev.plinth.generator.model;

import com.google.protobuf.Descriptors.FileDescriptor;
import dev.plinth.core.schema.Names;
import dev.plinth.v1.OptionsProto;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The parts of a package {@code OWNER.PROVIDER.vN} or {@code OWNER.PROVIDER.KIND.vN}.
 *
 * @param owner one or several words with dots between them
 * @param scope the KIND part, or empty
 */
record ProtoPackage(String owner, String provider, String scope, String version) {
    static final Pattern OWNER = Pattern.compile("[a-z][a-z0-9_]*(\\.[a-z][a-z0-9_]*)*");
    private static final Pattern AFTER_OWNER =
            Pattern.compile("\\.([a-z][a-z0-9]*)(?:\\.([a-z][a-z0-9_]*))?\\.(v[0-9]+[a-z0-9]*)");

    /** {@code v1alpha1}, {@code v1beta1}, {@code v1}, {@code v2}. */
    static final Comparator<FileDescriptor> OLDEST_FIRST = Comparator.comparing(
                    (FileDescriptor file) -> new BigInteger(Layout.version(file).replaceFirst("v([0-9]+).*", "$1")))
            .thenComparing(file -> Layout.version(file).matches("v[0-9]+"))
            .thenComparing(file -> Layout.version(file).replaceAll("[0-9]", ""))
            .thenComparing(file -> Layout.version(file).length())
            .thenComparing(Layout::version);

    static Optional<ProtoPackage> of(FileDescriptor file) {
        String name = file.getPackage();
        String owner = file.getOptions().hasExtension(OptionsProto.owner)
                ? file.getOptions().getExtension(OptionsProto.owner)
                : likelyOwner(file);
        if (name.matches("(google|buf)\\..*") || !OWNER.matcher(owner).matches() || !name.startsWith(owner)) {
            return Optional.empty();
        }
        Matcher rest = AFTER_OWNER.matcher(name.substring(owner.length()));
        return rest.matches()
                ? Optional.of(new ProtoPackage(
                        owner, rest.group(1), Optional.ofNullable(rest.group(2)).orElse(""), rest.group(3)))
                : Optional.empty();
    }

    /** For an imported file: the word before the version is the provider, unless it repeats the name of a kind's file. */
    private static String likelyOwner(FileDescriptor file) {
        List<String> words = List.of(file.getPackage().split("\\.", -1));
        if (words.size() <= 3 || words.get(0).equals("plinth")) {
            return words.get(0);
        }
        boolean scoped = Layout.holdsKind(file)
                && Names.fold(words.get(words.size() - 2)).equals(Names.fold(Layout.stem(file)));
        return String.join(".", words.subList(0, words.size() - (scoped ? 3 : 2)));
    }
}
