package dev.plinth.core.rules;

import build.buf.validate.FieldRules;
import build.buf.validate.MessageRules;
import build.buf.validate.Rule;
import build.buf.validate.ValidateProto;
import com.google.common.base.Suppliers;
import com.google.protobuf.DescriptorProtos.DescriptorProto;
import com.google.protobuf.DescriptorProtos.FieldDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A copy of a message's types in which each CEL rule is a mark that always fails, so that protovalidate itself says where
 * the rule applies. Each mark has a probe: a type with one field and only that rule.
 */
final class MarkedTypes {
    /** {@code rules} are several for a predefined rule with several expressions. */
    record Probe(Descriptor type, List<Rule> rules) {
        Message holding(Object value) {
            return DynamicMessage.newBuilder(type)
                    .setField(type.getField(0), value)
                    .build();
        }
    }

    private final Map<FileDescriptor, FileDescriptor> copies = new HashMap<>();
    private final Map<String, Supplier<Probe>> probes = new HashMap<>();
    private final Descriptor root;

    MarkedTypes(Descriptor type) {
        root = copyOf(type);
    }

    Descriptor root() {
        return root;
    }

    /** Nothing for a standard rule, which the copy keeps. */
    Optional<Probe> probeFor(String ruleId) {
        return Optional.ofNullable(probes.get(ruleId)).map(Supplier::get);
    }

    private Descriptor copyOf(Descriptor type) {
        Descriptor outer = type.getContainingType();
        return outer == null
                ? copyOf(type.getFile()).getMessageType(type.getIndex())
                : copyOf(outer).getNestedType(type.getIndex());
    }

    private FileDescriptor copyOf(FileDescriptor file) {
        FileDescriptor copy = copies.get(file);
        if (copy == null) {
            copy = file;
            if (!file.getPackage().matches("google\\.protobuf|buf\\.validate")) {
                FileDescriptorProto.Builder proto = file.toProto().toBuilder();
                file.getMessageTypes().forEach(type -> mark(type, proto.getMessageTypeBuilder(type.getIndex())));
                copy = link(
                        proto.build(),
                        file.getDependencies().stream().map(this::copyOf).toList());
            }
            copies.put(file, copy);
        }
        return copy;
    }

    private void mark(Descriptor type, DescriptorProto.Builder proto) {
        type.getNestedTypes().forEach(nested -> mark(nested, proto.getNestedTypeBuilder(nested.getIndex())));
        MessageRules rules = type.getOptions().getExtension(ValidateProto.message);
        FieldDescriptorProto whole = FieldDescriptorProto.newBuilder()
                .setType(FieldDescriptorProto.Type.TYPE_MESSAGE)
                .setTypeName("." + type.getFullName())
                .build();
        proto.getOptionsBuilder()
                .setExtension(
                        ValidateProto.message,
                        rules.toBuilder()
                                .clearCel()
                                .clearCelExpression()
                                .addAllCel(marks(rules.getCelList(), rules.getCelExpressionList(), whole))
                                .build());
        for (FieldDescriptor field : type.getFields()) {
            if (field.getOptions().hasExtension(ValidateProto.field)) {
                proto.getFieldBuilder(field.getIndex())
                        .getOptionsBuilder()
                        .setExtension(
                                ValidateProto.field,
                                mark(field.getOptions().getExtension(ValidateProto.field), field, field.toProto()));
            }
        }
    }

    /** {@code value} has the type of what these rules see: the field, or one of its items, keys or values. */
    private FieldRules mark(FieldRules rules, FieldDescriptor field, FieldDescriptorProto value) {
        FieldRules.Builder marked = rules.toBuilder()
                .clearCel()
                .clearCelExpression()
                .addAllCel(marks(rules.getCelList(), rules.getCelExpressionList(), value));
        rules.getAllFields().forEach((sort, content) -> {
            if (content instanceof Message typed) {
                Message.Builder standard = typed.toBuilder();
                typed.getAllFields().forEach((rule, setting) -> {
                    if (setting instanceof FieldRules inner) {
                        standard.setField(rule, mark(inner, field, part(field, rule.getName())));
                    } else if (rule.isExtension()) {
                        standard.clearField(rule);
                        Message alone = typed.newBuilderForType()
                                .setField(rule, setting)
                                .build();
                        marked.addCel(mark(
                                FieldRules.newBuilder().setField(sort, alone).build(),
                                PredefinedRules.expressionsOf(rule),
                                value));
                    }
                });
                marked.setField(sort, standard.build());
            }
        });
        return marked.build();
    }

    private static FieldDescriptorProto part(FieldDescriptor field, String name) {
        return field.isMapField()
                ? field.getMessageType().getField(name.equals("keys") ? 0 : 1).toProto()
                : field.toProto().toBuilder()
                        .setLabel(FieldDescriptorProto.Label.LABEL_OPTIONAL)
                        .build();
    }

    private List<Rule> marks(List<Rule> rules, List<String> bare, FieldDescriptorProto value) {
        return Stream.concat(
                        bare.stream()
                                .map(cel -> Rule.newBuilder()
                                        .setId(cel)
                                        .setExpression(cel)
                                        .build()),
                        rules.stream())
                .map(rule -> mark(FieldRules.newBuilder().addCel(rule).build(), List.of(rule), value))
                .toList();
    }

    private Rule mark(FieldRules alone, List<Rule> rules, FieldDescriptorProto value) {
        String id = "plinth mark " + probes.size();
        // A probe needs the copies, which are not all made yet.
        probes.put(id, Suppliers.memoize(() -> new Probe(probeType(alone, value), rules)));
        return Rule.newBuilder().setId(id).setExpression("false").build();
    }

    private Descriptor probeType(FieldRules alone, FieldDescriptorProto value) {
        FileDescriptorProto.Builder file = FileDescriptorProto.newBuilder()
                .setName("plinth-probe.proto")
                .setPackage("plinth_probe")
                .setSyntax("proto3");
        List<FileDescriptor> imports = new ArrayList<>(copies.values());
        imports.forEach(imported -> file.addDependency(imported.getName()));
        FieldDescriptorProto.Builder field = file.addMessageTypeBuilder()
                .setName("Probe")
                .addFieldBuilder()
                .setName("value")
                .setNumber(1)
                .setLabel(value.getLabel())
                .setType(value.getType());
        if (value.hasTypeName()) {
            field.setTypeName(value.getTypeName());
        }
        field.getOptionsBuilder().setExtension(ValidateProto.field, alone);
        return link(file.build(), imports).getMessageType(0);
    }

    private static FileDescriptor link(FileDescriptorProto proto, Collection<FileDescriptor> imports) {
        try {
            return FileDescriptor.buildFrom(proto, imports.toArray(FileDescriptor[]::new));
        } catch (DescriptorValidationException e) {
            throw new IllegalStateException("a copy of " + proto.getName() + " does not link", e);
        }
    }
}
