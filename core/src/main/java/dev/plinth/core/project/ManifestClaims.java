package dev.plinth.core.project;

import com.google.protobuf.Message;
import dev.cel.common.CelException;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Holding;
import dev.plinth.core.manifest.LinkedCheck;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.rules.ClaimExpressions;
import dev.plinth.core.schema.Claims;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.v1.Claim;
import dev.plinth.v1.StringOrRef;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out what one manifest owns and uses, from its proto's options and what its kind's checks have found. */
final class ManifestClaims {
    static final String OUTPUTS = "outputs.";

    /** A field, in the message that has it. */
    record Field(Property property, Message holder, FieldPath path) {}

    /** A {@code uses} that applies, with what it names as text. */
    record Use(Claims.Stated stated, FieldPath path, List<Holding> named) {}

    private final Manifest manifest;
    private final KnownValues known;
    private final Message spec;
    private final List<Holding> holdings = new ArrayList<>();
    private final List<Use> uses = new ArrayList<>(0);

    ManifestClaims(Manifest manifest, KnownValues known, Diagnostics problems) {
        this.manifest = manifest;
        this.known = known;
        this.spec = known.specOf(manifest);
        List<Claims.Stated> all = Claims.in(spec, Manifest.SPEC);
        for (Property field : Shape.of(spec.getDescriptorForType()).properties()) {
            if (field.options().hasUnique() && all.stream().noneMatch(stated -> refines(stated, field))) {
                all.add(new Claims.Stated(true, ofUnique(field), spec, Manifest.SPEC));
            }
        }
        for (Claims.Stated stated : all) {
            try {
                add(stated);
            } catch (CelException e) {
                reportBroken(stated, problems);
            }
        }
        KnownNeighbours neighbours = new KnownNeighbours(manifest, known);
        Stream.concat(
                        manifest.holdings().stream(),
                        LinkedCheck.runWithNeighbours(manifest, neighbours, problems).stream())
                .forEach(found -> holdings.add(neighbours.followed(found)));
    }

    Manifest manifest() {
        return manifest;
    }

    /** With its references followed. */
    Message spec() {
        return spec;
    }

    List<Holding> holdings() {
        return holdings;
    }

    /** Those that have rules. */
    List<Use> uses() {
        return uses;
    }

    /** In the message with the option, or else in the spec. */
    Optional<Field> find(String name, Claims.Stated stated) {
        return Shape.of(stated.holder().getDescriptorForType())
                .find(name)
                .map(field -> new Field(field, stated.holder(), stated.path().field(field)))
                .or(() -> findInSpec(name));
    }

    Optional<Field> findInSpec(String name) {
        return Shape.of(spec.getDescriptorForType())
                .find(name)
                .map(field -> new Field(field, spec, Manifest.SPEC.field(field)));
    }

    /** Whether a rule would read a stand-in: in the field that it names, or in one that its CEL mentions. */
    boolean waitsFor(Optional<Field> field, Claim.Rule rule) {
        return field.filter(known -> manifest.computed().waitsAt(known.path().toString()))
                        .isPresent()
                || mentionsStandIn(rule.getExpression());
    }

    boolean mentionsStandIn(String cel) {
        return manifest.computed().deferred().stream()
                .map(value -> value.field().property())
                .anyMatch(waiting -> !waiting.holds(Types::isFreeForm)
                        && Pattern.compile("\\." + waiting.field().getName() + "\\b")
                                .matcher(cel)
                                .find());
    }

    Map<String, Message> variables(Claims.Stated stated) {
        return new HashMap<>(Map.of("this", stated.holder(), "spec", spec));
    }

    void reportBroken(Claims.Stated stated, Diagnostics problems) {
        problems.error(
                Code.INVALID_SPEC,
                manifest.spanOf(stated.path()),
                stated.path().toString(),
                "an option of " + stated.holder().getDescriptorForType().getName() + " could not be evaluated",
                "This is a fault in the kind's .proto. Report it to its author, with this input.");
    }

    /** A field that is left to its default is placed at the manifest's name. */
    static FieldPath placeOf(FieldPath path, Manifest manifest) {
        return path.upTo(2) == path && manifest.locate(path).value() == null ? Manifest.NAME : path;
    }

    /** A spec may say more exactly what it owns, as where a name is unique only in its region. */
    private static boolean refines(Claims.Stated stated, Property unique) {
        return stated.owned()
                && stated.claim().getWhat().equals(unique.options().getUnique().getOf())
                && unique.spellings().contains(stated.claim().getField());
    }

    private Claim ofUnique(Property field) {
        return Claim.newBuilder()
                .setWhat(field.options().getUnique().getOf())
                .setField(field.name())
                .setProvider(
                        field.options().getUnique().getAcrossAccounts()
                                ? ""
                                : manifest.kind().provider())
                .build();
    }

    private void add(Claims.Stated stated) throws CelException {
        Claim claim = stated.claim();
        if (!claim.getWhen().isEmpty()
                && (mentionsStandIn(claim.getWhen())
                        || !ClaimExpressions.holds(claim.getWhen(), variables(stated), manifest.name()))) {
            return;
        }
        Optional<Field> field = find(claim.getField(), stated);
        FieldPath path = field.map(Field::path).orElse(Manifest.NAME);
        List<Holding> named = new ArrayList<>(1);
        for (Object own : claim.getWhat().isEmpty() ? List.of() : namesOf(stated, field)) {
            List<StringOrRef> name = new ArrayList<>(2);
            claim.getWithinList()
                    .forEach(outer -> name.add(
                            outer.startsWith(OUTPUTS)
                                    ? known.outputOf(manifest, outer.substring(OUTPUTS.length()))
                                    : find(outer, stated).map(this::valueOf).orElseThrow()));
            name.add(own instanceof StringOrRef text ? text : Holding.text(own.toString()));
            if (name.get(name.size() - 1).hasValueFrom()
                    || !name.get(name.size() - 1).getValue().isEmpty()) {
                named.add(new Holding(
                        stated.owned(), claim, name, path.toString(), manifest.spanOf(placeOf(path, manifest))));
            }
        }
        holdings.addAll(named);
        if (claim.getRulesCount() > 0) {
            uses.add(new Use(stated, path, named));
        }
    }

    private Collection<?> namesOf(Claims.Stated stated, Optional<Field> field) throws CelException {
        if (!stated.claim().getName().isEmpty()) {
            return ClaimExpressions.values(stated.claim().getName(), variables(stated), manifest.name());
        }
        if (field.isPresent() && field.get().property().valueIn(field.get().holder()) instanceof List<?> items) {
            return items;
        }
        return List.of(field.map(this::valueOf).orElse(Holding.text(manifest.name())));
    }

    private StringOrRef valueOf(Field field) {
        return manifest.inherited(field.property(), field.holder())
                .map(Holding::text)
                .or(() -> KnownValues.textOf(field.property(), field.holder(), manifest))
                .orElseGet(() -> Holding.text(KnownValues.show(field.property(), field.holder())));
    }
}
