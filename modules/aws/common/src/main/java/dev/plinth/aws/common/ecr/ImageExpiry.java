package dev.plinth.aws.common.ecr;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.MachineJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The two rules of an ECR lifecycle policy that Plinth writes. With 0, a rule is left out. */
public record ImageExpiry(long untaggedDays, long maxCount) {
    public static final ImageExpiry NEVER = new ImageExpiry(0, 0);

    /** Nothing if the policy does anything else. Descriptions and the priorities' numbers make no difference. */
    public static Optional<ImageExpiry> ofPolicy(String json) {
        if (!json.strip().startsWith("{")) {
            return Optional.empty();
        }
        List<?> rules = Data.listAt(MachineJson.parse(json), "rules");
        ImageExpiry found = new ImageExpiry(count(rules, "untagged"), count(rules, "any"));
        return Optional.of(found).filter(any -> effects(found.rules()).equals(effects(rules)));
    }

    public String toPolicy() {
        return Json.compact(Map.of("rules", rules()));
    }

    /** ECR wants the rule for any image last. */
    private List<Object> rules() {
        List<Object> rules = new ArrayList<>();
        if (untaggedDays > 0) {
            rules.add(rule(
                    1,
                    Json.object(
                            "tagStatus",
                            "untagged",
                            "countType",
                            "sinceImagePushed",
                            "countUnit",
                            "days",
                            "countNumber",
                            untaggedDays)));
        }
        if (maxCount > 0) {
            rules.add(rule(
                    2, Json.object("tagStatus", "any", "countType", "imageCountMoreThan", "countNumber", maxCount)));
        }
        return rules;
    }

    private static Object rule(int priority, Object selection) {
        return Json.object("rulePriority", priority, "selection", selection, "action", Map.of("type", "expire"));
    }

    private static long count(List<?> rules, String tagStatus) {
        for (Object rule : rules) {
            if (Data.textAt(rule, "selection", "tagStatus").equals(tagStatus)
                    && Data.at(rule, "selection", "countNumber") instanceof Number number) {
                return number.longValue();
            }
        }
        return 0;
    }

    private static Set<Object> effects(List<?> rules) {
        return Set.copyOf(rules.stream()
                .map(rule -> List.of(Data.mapAt(rule, "selection"), Data.mapAt(rule, "action")))
                .toList());
    }
}
