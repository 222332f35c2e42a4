package dev.plinth.core.load;

import com.google.protobuf.Message;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.expression.Instances;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Claims;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.UniqueName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Warns where two stacks would ask a cloud for one name. A manifest without {@code metadata.env} may go to any
 * environment, so it claims a name in each. This reads nodes, which an outline keeps, and not specs.
 */
public final class UniqueNames {
    private static final FieldPath ENV = Manifest.METADATA.key("env");

    private record Name(String of, Optional<Message> account, String text) {}

    /** {@code place} is the account, then whatever else the name is unique within. A part that is not known is empty. */
    private record Claim(Manifest manifest, Property field, String env, Name name, List<String> place) {
        boolean mayMeet(Claim other) {
            return IntStream.range(0, Math.min(place.size(), other.place.size()))
                    .allMatch(i -> place.get(i).isEmpty()
                            || other.place.get(i).isEmpty()
                            || place.get(i).equals(other.place.get(i)));
        }

        String stack() {
            return manifest.id() + "@" + env;
        }
    }

    private final Environments environments;
    private final Diagnostics problems;
    private final Map<Name, List<Claim>> claimed = new HashMap<>();
    private final Set<Manifest> warned = new HashSet<>();

    private UniqueNames(Environments environments, Diagnostics problems) {
        this.environments = environments;
        this.problems = problems;
    }

    /** With a chosen environment, only its clashes count. This reads the others too, so their errors should go unheard. */
    public static void check(
            List<Manifest> manifests, Environments all, Optional<String> chosen, Diagnostics problems) {
        UniqueNames names = new UniqueNames(all, problems);
        List<Claim> elsewhere = new ArrayList<>();
        for (Manifest manifest : manifests) {
            for (Claim claim : names.claimsOf(manifest, chosen)) {
                if (chosen.isEmpty() || chosen.get().equals(claim.env())) {
                    names.warn(claim, names.rivalOf(claim));
                    names.claimed
                            .computeIfAbsent(claim.name(), any -> new ArrayList<>(1))
                            .add(claim);
                } else {
                    elsewhere.add(claim);
                }
            }
        }
        for (Claim other : elsewhere) {
            Claim own = names.rivalOf(other);
            if (own != null) {
                names.warn(own, other);
            }
        }
    }

    private @Nullable Claim rivalOf(Claim claim) {
        return claimed.getOrDefault(claim.name(), List.of()).stream()
                .filter(claim::mayMeet)
                .findFirst()
                .orElse(null);
    }

    private List<Claim> claimsOf(Manifest manifest, Optional<String> chosen) {
        List<Claim> claims = new ArrayList<>(0);
        for (Property field : Shape.of(manifest.spec().getDescriptorForType()).properties()) {
            if (field.options().hasUnique()) {
                UniqueName unique = field.options().getUnique();
                Optional<Message> account = unique.getAcrossAccounts() ? Optional.empty() : manifest.providerConfig();
                for (String env : environmentsOf(manifest, chosen)) {
                    textIn(env, manifest, field)
                            .filter(text -> !text.isEmpty())
                            .ifPresent(text -> claims.add(new Claim(
                                    manifest,
                                    field,
                                    env,
                                    new Name(unique.getOf(), account, text),
                                    placeIn(env, manifest, field))));
                }
            }
        }
        return claims;
    }

    /** Where environments exist, a run that chooses none says nothing about deploying to {@code default}. */
    private List<String> environmentsOf(Manifest manifest, Optional<String> chosen) {
        boolean pinned = textOf(manifest.locate(ENV).value())
                .filter(env -> !env.isEmpty())
                .isPresent();
        if (pinned || environments.names().isEmpty()) {
            return List.of(manifest.env());
        }
        List<String> all = new ArrayList<>(environments.deployable());
        chosen.filter(env -> !all.contains(env)).ifPresent(all::add);
        List<String> listed = manifest.metadata().getEnvironmentsList();
        all.removeIf(env -> !listed.isEmpty() && !listed.contains(env));
        return all;
    }

    private List<String> placeIn(String env, Manifest manifest, Property field) {
        UniqueName unique = field.options().getUnique();
        Shape spec = Shape.of(manifest.spec().getDescriptorForType());
        List<String> place = new ArrayList<>();
        place.add(
                unique.getAcrossAccounts()
                        ? ""
                        : settingIn(env, manifest, manifest.kind().provider() + ".accountId"));
        Claims.of(spec.type()).stream()
                .filter(declared ->
                        declared.owned() && declared.claim().getWhat().equals(unique.getOf()))
                .flatMap(declared -> declared.claim().getWithinList().stream())
                .forEach(outer -> place.add(spec.find(outer)
                        .flatMap(known -> textIn(env, manifest, known))
                        .orElse("")));
        return place;
    }

    private String settingIn(String env, Manifest manifest, String setting) {
        return env.equals(manifest.env())
                ? manifest.setting(setting)
                : environments
                        .named(env)
                        .map(other -> Objects.toString(FieldPath.parse(setting).valueIn(other.providerSettings()), ""))
                        .orElse("");
    }

    /** Nothing if it is not known yet, or that environment's file is broken. */
    private Optional<String> textIn(String env, Manifest manifest, Property field) {
        Node merged = manifest.locate(Manifest.SPEC.field(field)).value();
        Optional<Node> there = Optional.ofNullable(merged);
        if (!env.equals(manifest.env())) {
            Environment other = environments.named(env).orElse(null);
            // A child may be quite another there.
            if (other == null || manifest.document().span().source().expansion().isPresent()) {
                return Optional.empty();
            }
            there = there.filter(node -> node.span()
                            .source()
                            .equals(manifest.document().span().source()))
                    .map(own -> manifest.computed().behind(own).stream()
                            .findFirst()
                            .map(Expression::toNode)
                            .orElse(own))
                    .or(() -> environments.layers(other, manifest.kind(), manifest.name()).stream()
                            .flatMap(layer -> layer.find(FieldPath.ROOT.field(field)).stream())
                            .reduce((weaker, stronger) -> stronger)
                            .map(FieldPath.Place::value))
                    .map(node -> new Expressions(() -> environments.scope(other), Instances.NONE, new Diagnostics())
                            .evaluate(node, FieldPath.ROOT));
        }
        if (there.filter(node -> node.isDeferred() || node instanceof Node.Mapping)
                .isPresent()) {
            return Optional.empty();
        }
        Optional<String> written = there.flatMap(UniqueNames::textOf);
        String text = written.orElse(field.options().getDefault());
        String inherited = field.options().getInherits();
        if (!text.isEmpty()) {
            return Optional.of(text);
        }
        return Optional.of(
                inherited.isEmpty() ? field.nameFrom(manifest.metadata()) : settingIn(env, manifest, inherited));
    }

    private static Optional<String> textOf(@Nullable Node node) {
        return node instanceof Node.Scalar scalar && !scalar.isNull() ? Optional.of(scalar.text()) : Optional.empty();
    }

    /** Once for each manifest. One that is defined twice, or shares the name in the run's environment, has an error already. */
    private void warn(Claim claim, @Nullable Claim other) {
        Manifest manifest = claim.manifest();
        if (other == null
                || other.stack().equals(claim.stack())
                || (claim.env().equals(other.env())
                        && claim.env().equals(manifest.env())
                        && claim.env().equals(other.manifest().env()))
                || !warned.add(manifest)) {
            return;
        }
        FieldPath path = Manifest.SPEC.field(claim.field());
        FieldPath place = manifest.locate(path).value() == null ? Manifest.NAME : path;
        String field = claim.field().name();
        problems.warning(
                Code.DUPLICATE_ITEM,
                manifest.spanOf(place),
                path.toString(),
                claim.stack() + " and " + other.stack() + " both name their "
                        + claim.name().of() + " "
                        + Excerpt.quote(claim.name().text()) + ", which must be unique "
                        + (claim.field().options().getUnique().getAcrossAccounts()
                                ? "across accounts"
                                : "in an account"),
                (manifest.equals(other.manifest())
                                ? "Set " + field
                                        + " in the environments and not in the manifest, put ${env} in it with $expr, or keep the manifest to one of them with metadata.env."
                                : "Give each manifest its own " + field + ".")
                        + " One that is deployed can keep its name.");
    }
}
