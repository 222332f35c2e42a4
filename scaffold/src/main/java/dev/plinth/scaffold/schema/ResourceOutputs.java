package dev.plinth.scaffold.schema;

import static dev.plinth.scaffold.schema.InputMessages.FREE_FORM;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.NameAllocator;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.schema.Names;
import dev.plinth.generator.bindings.BindingNames;
import dev.plinth.generator.bindings.PulumiSchema;
import dev.plinth.generator.bindings.SchemaProperty;
import dev.plinth.generator.bindings.SchemaType;
import dev.plinth.generator.bindings.SchemaType.Sort;
import dev.plinth.generator.model.JavaText;
import dev.plinth.scaffold.proto.ProtoField;
import dev.plinth.scaffold.proto.ProtoMessage;
import dev.plinth.scaffold.proto.ProtoOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What an imported kind tells other stacks: the id, and each output that is not a list or an object of its own inputs. */
final class ResourceOutputs {
    /** A Java method takes fewer than 256 arguments. */
    private static final int MOST = 200;

    private final PulumiSchema schema;
    private final String token;
    private final List<String> secretInputs;
    private final List<SchemaProperty> outputs;
    private final ProtoMessage message;

    ResourceOutputs(SchemaFile file, String token, String kind, Diagnostics problems) {
        this.schema = file.schema();
        this.token = token;
        this.secretInputs = schema.secretInputs(token);
        this.message = new ProtoMessage(kind + "Outputs", "What a deployed " + kind + " tells other stacks.");
        Set<String> inputs =
                schema.inputs(token).stream().map(SchemaProperty::name).collect(toSet());
        this.outputs = new ArrayList<>();
        message.fields().add(new ProtoField("id", "string", "The provider's id for it.", List.of()));
        for (SchemaProperty output : schema.outputs(token)) {
            if (!output.type().isScalar() && inputs.contains(output.name())) {
                continue;
            }
            if (output.type().innermost().sort() == Sort.OTHER || outputs.size() == MOST) {
                message.remarks().add("Not imported: `" + output.name() + "`.");
                problems.warning(
                        Code.NOT_IMPORTED,
                        file.spanOf("resources", token, "properties", output.name()),
                        "",
                        "the output " + Excerpt.quote(output.name()) + " of " + token + " is left out, since it is "
                                + (outputs.size() == MOST
                                        ? "beyond the " + MOST + " that a kind is given"
                                        : output.type().innermost().reason()),
                        "The module can still read it.");
            } else {
                outputs.add(output);
                message.fields()
                        .add(new ProtoField(
                                output.name(),
                                typeOf(output.type()),
                                Descriptions.of(output.data(), "description", "The output `" + output.name() + "`."),
                                isSecret(output) ? List.of(ProtoOption.plinth("secret", true)) : List.of()));
            }
        }
    }

    ProtoMessage message() {
        return message;
    }

    /** The calls on {@code Outputs.builder()}, which read the variable {@code resource}. */
    CodeBlock calls() {
        Map<String, String> getters = BindingNames.methods(schema.outputs(token));
        Map<String, String> fields = message.fieldNames();
        NameAllocator steps = JavaText.outputNames();
        CodeBlock.Builder calls = CodeBlock.builder().add("\n.$L(resource.id())", steps.newName("id"));
        for (SchemaProperty output : outputs) {
            CodeBlock read = CodeBlock.of(
                    "resource.$L$L()",
                    getters.get(output.name()),
                    output.type().sort() == Sort.WHOLE ? BindingNames.AS_LONG : "");
            calls.add(
                    "\n.$L($L)",
                    steps.newName(Names.lowerCamel(requireNonNull(fields.get(output.name())))),
                    typeOf(output.type()).equals(FREE_FORM)
                            ? CodeBlock.of("$T.freeForm($L)", ClassName.get("dev.plinth.runtime", "Reply"), read)
                            : read);
        }
        return calls.build();
    }

    private boolean isSecret(SchemaProperty output) {
        return output.isSecret()
                || secretInputs.contains(output.name())
                || schema.membersBelow(output).anyMatch(SchemaProperty::isSecret);
    }

    private static String typeOf(SchemaType type) {
        if (type.element().filter(one -> one.sort() == Sort.TEXT).isPresent()) {
            return type.sort() == Sort.LIST ? "repeated string" : "map<string, string>";
        }
        return InputMessages.SCALARS.getOrDefault(type.sort(), FREE_FORM);
    }
}
