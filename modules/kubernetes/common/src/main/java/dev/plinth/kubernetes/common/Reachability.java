package dev.plinth.kubernetes.common;

import com.google.common.base.Throwables;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpTimeoutException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Fails a preview whose cluster cannot be reached. The provider would show its steps anyway, and fail only in the deployment. */
final class Reachability {
    private static final int UNAUTHORIZED = 401;
    private static final String REFUSAL = "refuses the token";

    /** One run asks each cluster once, however many stacks it has there. */
    private static final Set<List<Object>> REACHED = ConcurrentHashMap.newKeySet();

    private Reachability() {}

    /** {@code kubeconfig} is a text or a path, or empty for the ambient one. {@code field} is the one that chose it. */
    static void require(ModuleContext context, String field, String kubeconfig, ClusterChoice choice) {
        Map<String, String> variables = context.environment();
        List<Object> cluster = List.of(kubeconfig, choice, LoginCommand.alikeInAllStacks(variables));
        if (!REACHED.contains(cluster) && mayContact(context, choice.server())) {
            faultOf(field, kubeconfig, choice, variables).ifPresent(fault -> {
                throw new ModuleException(
                        field,
                        "the cluster " + choice.server() + " of the context " + Excerpt.quote(choice.context()) + " "
                                + fault,
                        fault.equals(REFUSAL) && choice.isEks()
                                ? "Give the identity that `aws sts get-caller-identity` shows one of the cluster's accessEntries,"
                                        + " or run as the one that created the cluster."
                                : "Check that it runs, that this machine can reach it, and that the kubeconfig is current.");
            });
            REACHED.add(cluster);
        }
    }

    /** Only what would stop the provider too, since this client lacks some of its ways to log in. */
    private static Optional<String> faultOf(
            String field, String kubeconfig, ClusterChoice choice, Map<String, String> variables) {
        try (ApiServer server =
                new ApiServer(Json.object("kubeconfig", kubeconfig, "context", choice.context()), variables)) {
            return server.get("/version").status() == UNAUTHORIZED && server.sendsToken()
                    ? Optional.of(REFUSAL)
                    : Optional.empty();
        } catch (LoginCommand.Failure e) {
            throw new ModuleException(field, String.valueOf(e.getMessage()), e.hint(), e);
        } catch (IOException e) {
            return Throwables.getCausalChain(e).stream()
                            .anyMatch(
                                    cause -> cause instanceof ConnectException || cause instanceof HttpTimeoutException)
                    ? Optional.of("cannot be reached")
                    : Optional.empty();
        }
    }

    private static boolean mayContact(ModuleContext context, String server) {
        try {
            context.web().route().check(URI.create(server));
            return true;
        } catch (IOException | IllegalArgumentException offline) {
            return false;
        }
    }
}
