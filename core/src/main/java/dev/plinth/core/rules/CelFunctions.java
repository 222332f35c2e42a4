package dev.plinth.core.rules;

import java.net.URI;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;

/** The functions of CEL and of protovalidate, each as far as its answer is certain. */
final class CelFunctions {
    private static final String LABEL = "[a-z0-9]([a-z0-9-]{0,28}[a-z0-9])?";

    private static final String EMAIL = "^[\\w.+-]+@" + LABEL + "(\\." + LABEL + ")*$";
    private static final String URI = "^[a-z]+://[a-z0-9.-]+(:[0-9]{1,5})?(/[\\w./~+-]*)?$";
    private static final String HOST_AND_PORT =
            "^(" + Ipv4.ADDRESS + "|(" + LABEL + "\\.){0,6}[a-z]{1,30}):[1-9][0-9]{0,3}$";

    private CelFunctions() {}

    /** A method's receiver is its first argument. */
    static Expression call(String name, List<Expression> arguments) {
        Expression first = arguments.get(0);
        Object literal =
                arguments.get(arguments.size() - 1) instanceof Expression.Constant constant ? constant.value() : first;
        if (name.equals("has") && first instanceof Selection field) {
            return field::isSet;
        }
        if (name.equals("getField") && literal instanceof String field) {
            return new Selection(first, field);
        }
        if (name.equals("matches") && literal instanceof String pattern) {
            Regex regex = Regex.of(pattern);
            return slots -> regex.isFoundIn((String) first.evaluate(slots));
        }
        Expression values = CelOperations.list(arguments);
        return slots -> apply(name, (List<?>) values.evaluate(slots));
    }

    private static Object apply(String name, List<?> values) {
        Object first = values.get(0);
        return switch (name) {
            case "size" ->
                (long)
                        (first instanceof String text
                                ? text.codePointCount(0, text.length())
                                : CelOperations.elements(first).size());
            case "int" -> (Long) first;
            case "uint" -> CelOperations.natural((Long) first);
            case "string" -> CelOperations.scalar(first).toString();
            case "startsWith" -> ((String) first).startsWith((String) values.get(1));
            case "endsWith" -> ((String) first).endsWith((String) values.get(1));
            case "contains" -> ((String) first).contains((String) values.get(1));
            case "matches" -> Regex.of((String) values.get(1)).isFoundIn((String) first);
            case "lowerAscii" -> ascii((String) first).toLowerCase(Locale.ROOT);
            case "unique" -> isUnique((List<?>) first);
            case "format" -> format((String) first, (List<?>) values.get(1));
            case "duration" ->
                Duration.ofHours(Long.parseLong(sure("^[0-9]{1,6}h$", first).replace("h", "")));
            case "isIp", "isIpPrefix" ->
                Ipv4.isValid((String) first, name.equals("isIpPrefix"), values.subList(1, values.size()));
            case "isEmail" -> !sure(EMAIL, first).isEmpty();
            case "isUri" -> !sure(URI, first).isEmpty();
            case "isHostAndPort" -> !sure(HOST_AND_PORT, first).isEmpty();
            default -> throw new Undecided();
        };
    }

    /** The text, if it is of a plain form for which the answer is beyond doubt. */
    private static String sure(String pattern, Object text) {
        if (!Regex.of(pattern).isFoundIn((String) text)) {
            throw new Undecided();
        }
        return (String) text;
    }

    private static String ascii(String text) {
        if (!Regex.isPrintableAscii(text)) {
            throw new Undecided();
        }
        return text;
    }

    private static boolean isUnique(List<?> items) {
        items.forEach(CelOperations::scalar);
        return new HashSet<>(items).size() == items.size();
    }

    private static String format(String template, List<?> values) {
        String[] parts = template.split("%s", -1);
        if (parts.length != values.size() + 1 || String.join("", parts).contains("%")) {
            throw new Undecided();
        }
        StringBuilder text = new StringBuilder(parts[0]);
        for (int i = 0; i < values.size(); i++) {
            Object value = values.get(i);
            (value instanceof List<?> list ? list : List.of(value)).forEach(CelOperations::scalar);
            text.append(value).append(parts[i + 1]);
        }
        return text.toString();
    }
}
