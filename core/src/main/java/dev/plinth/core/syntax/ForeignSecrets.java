package dev.plinth.core.syntax;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Finds what another tool should have replaced with a secret, and would otherwise be deployed as one. */
public final class ForeignSecrets {
    private record Marker(String tool, Pattern text) {}

    private static final List<Marker> MARKERS = List.of(
            new Marker("SOPS", Pattern.compile("\\AENC\\[AES256_GCM,.*]\\s*\\z")),
            new Marker("eyaml", Pattern.compile("(?s)\\AENC\\[(PKCS7|GPG),.*]\\s*\\z")),
            new Marker("Ansible Vault", Pattern.compile("\\A\\$ANSIBLE_VAULT;")),
            new Marker("vals", Pattern.compile("\\A(secret)?ref\\+[a-z0-9]+://")),
            new Marker("Kusion", Pattern.compile("\\Aref://\\S+\\z")),
            new Marker("Argo CD's Vault plugin", Pattern.compile("<path:[^<>#\\n]{1,500}#[^<>\\n]{1,500}>")));

    private ForeignSecrets() {}

    /** The tool whose marker this text is. */
    public static Optional<String> toolOf(String text) {
        // Nearly every value ends here.
        if (text.length() < "ref://a".length()
                || !(text.startsWith("ENC[")
                        || text.charAt(0) == '$'
                        || text.contains("ref")
                        || text.contains("<path:"))) {
            return Optional.empty();
        }
        return MARKERS.stream()
                .filter(marker -> marker.text().matcher(text).find())
                .map(Marker::tool)
                .findFirst();
    }

    public static Optional<Diagnostic> in(Node.Scalar scalar, Supplier<String> path) {
        return toolOf(scalar.style() == Node.Style.VERBATIM ? "" : scalar.text())
                .map(
                        tool -> Diagnostic.error(
                                Code.PLACEHOLDER,
                                scalar.span(),
                                path.get(),
                                "this is a marker of " + tool + ", which would be deployed in place of the secret",
                                "Decrypt or render the file first, or use a secret field with {fromEnv: NAME} or {fromFile: PATH}. If this very text is meant, put !!str before it."));
    }

    /** The error for a document that SOPS has encrypted. Its values are then kept out of quoted lines. */
    public static Optional<Diagnostic> inWhole(Node document) {
        return Optional.of(document)
                .flatMap(node -> node instanceof Node.Mapping object ? object.find("sops") : Optional.empty())
                .filter(sops -> sops.value() instanceof Node.Mapping details
                        && details.find("mac").isPresent())
                .map(sops -> {
                    document.hide();
                    return Diagnostic.error(
                            Code.PLACEHOLDER,
                            sops.key().span(),
                            "",
                            "this file is still encrypted with SOPS",
                            "Decrypt it first, as with `sops decrypt`, or keep only the secrets there and name each with {fromSops: {file: FILE, key: KEY}}.");
                });
    }
}
