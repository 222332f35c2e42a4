package dev.plinth.scaffold.crd;

import com.google.common.collect.ImmutableList;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelOptions;
import dev.cel.common.CelSource;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.ast.CelExpr.ExprKind.Kind;
import dev.cel.parser.CelParser;
import dev.cel.parser.CelParserFactory;
import dev.cel.parser.CelUnparserFactory;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** From CEL's text to its tree and back. No macro is expanded, so {@code has} and {@code all} stay calls. */
final class CelText {
    static final String AND = "_&&_";
    static final String OR = "_||_";

    private static final CelParser PARSER = CelParserFactory.standardCelParserBuilder()
            .setOptions(CelOptions.current().enableOptionalSyntax(true).build())
            .build();
    private static final Set<String> RESERVED = Set.of(
            "true false null in as break const continue else for function if import let loop package namespace return var void while"
                    .split(" ", -1));

    private static final Escaper LITERAL = Escapers.builder()
            .addEscape('\\', "\\\\")
            .addEscape('\'', "\\'")
            .addEscape('\n', "\\n")
            .addEscape('\r', "\\r")
            .build();

    private CelText() {}

    static CelExpr parse(String text) {
        try {
            return PARSER.parse(text).getAst().getExpr();
        } catch (CelValidationException e) {
            throw new Inexpressible("it does not parse");
        }
    }

    static String unparse(CelExpr tree) {
        return CelUnparserFactory.newUnparser()
                .unparse(CelAbstractSyntaxTree.newParsedAst(
                        tree, CelSource.newBuilder().build()));
    }

    /** Like {@link #unparse}, for text that must mean exactly what the tree does. */
    static String write(CelExpr tree) {
        String text = unparse(tree);
        if (!outline(parse(text)).equals(outline(tree))) {
            throw new Inexpressible("the CEL library cannot print it faithfully");
        }
        return text;
    }

    /** Text as a literal. */
    static String quoted(String text) {
        return "'" + LITERAL.escape(text) + "'";
    }

    /** The unparser escapes nothing in text, so that is handed to it as a name, which it prints as it stands. */
    static CelExpr printable(CelExpr tree) {
        return tree.constantOrDefault().getKind() == CelConstant.Kind.STRING_VALUE
                ? CelExpr.ofIdent(0, quoted(tree.constant().stringValue()))
                : tree;
    }

    /** A property's name as Kubernetes' rules spell it. */
    static String escaped(String key) {
        return RESERVED.contains(key)
                ? "__" + key + "__"
                : key.replace("__", "__underscores__")
                        .replace(".", "__dot__")
                        .replace("-", "__dash__")
                        .replace("/", "__slash__");
    }

    static CelExpr call(String function, CelExpr... arguments) {
        return CelExpr.ofCall(0, Optional.empty(), function, ImmutableList.copyOf(arguments));
    }

    /** Empty unless it is a call. */
    static String function(CelExpr tree) {
        return tree.getKind() == Kind.CALL ? tree.call().function() : "";
    }

    /** What stands directly inside it. A call's target comes first. */
    static List<CelExpr> operands(CelExpr tree) {
        return switch (tree.getKind()) {
            case CALL ->
                Stream.concat(tree.call().target().stream(), tree.call().args().stream())
                        .toList();
            case SELECT -> List.of(tree.select().operand());
            case LIST -> tree.list().elements();
            case MAP ->
                tree.map().entries().stream()
                        .flatMap(entry -> Stream.of(entry.key(), entry.value()))
                        .toList();
            default -> List.of();
        };
    }

    /** The terms of a chain of one operator. */
    static Stream<CelExpr> terms(CelExpr tree, String operator) {
        return function(tree).equals(operator)
                ? operands(tree).stream().flatMap(term -> terms(term, operator))
                : Stream.of(tree);
    }

    static Stream<String> names(CelExpr tree) {
        return tree.getKind() == Kind.IDENT
                ? Stream.of(tree.ident().name())
                : operands(tree).stream().flatMap(CelText::names);
    }

    /** Equal for two trees that differ only in their ids, or in how a chain of && or || is grouped. */
    static List<Object> outline(CelExpr given) {
        CelExpr tree = printable(given);
        String function = function(tree);
        Object label = switch (tree.getKind()) {
            case CONSTANT -> tree.constant();
            case IDENT -> tree.ident().name();
            case SELECT -> tree.select().field();
            default -> function;
        };
        Stream<CelExpr> inside =
                function.equals(AND) || function.equals(OR) ? terms(tree, function) : operands(tree).stream();
        return List.of(tree.getKind(), label, inside.map(CelText::outline).toList());
    }
}
