package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.ControlPlane;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import dev.plinth.e2e.harness.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The four workload kinds on a real API server. No container runs: readiness and the end of a job are simulated. */
@Tag("long")
class WorkloadsOnClusterTest {
    private static final String SHOP = Scratch.read(Run.ROOT.resolve("e2e/src/test/workloads/shop.yaml"));

    private final ControlPlane cluster = ControlPlane.get();
    private final Workspace shop = new Workspace();

    WorkloadsOnClusterTest() {
        shop.use(cluster);
        shop.environment().put("DATABASE_URL", Stack.MARKER + "-1");
    }

    private void createNamespace(String name) {
        cluster.change("POST", "/api/v1/namespaces", "{metadata: {name: " + name + "}}");
    }

    private Run up() {
        return shop.plinth("up --yes .");
    }

    private void assertSettled() {
        Run preview = shop.plinth("preview --format json .").succeeded();

        assertThat(Workspace.statuses(preview).values()).as(preview.output()).containsOnly("unchanged");
    }

    @Test
    void allPassTheLifecycleCheckWithANewRelease() {
        String before = SHOP.replace("NAMESPACE", "workloads");
        Path after = Scratch.write(
                Scratch.folder().resolve("shop/a.yaml"),
                before.replace("tag: v1", "tag: v2")
                        .replace("currency=EUR", "currency=CHF")
                        .replace("{maxUnavailable: 0, maxSurge: 50%}", "{type: Recreate}")
                        .replace("httpGet: {path: /ready, portName: http}", "tcpSocket: {portNumber: 8080}")
                        .replace("replicas: 2", "replicas: 3")
                        .replace("30 2 * * mon-fri", "@daily"));

        shop.write("a.yaml", before)
                .plinth("lifecycle --yes --format json --update " + after + " .")
                .passedEveryStep();
    }

    @Test
    void aMoveThatKeepsTheNamesReplacesAndRestartsNothing() {
        String[] paths = {
            "/apis/apps/v1/namespaces/moving/statefulsets/cache", "/apis/batch/v1/namespaces/moving/jobs/seed"
        };
        createNamespace("moving");
        shop.write(
                        "cache.yaml",
                        Workspace.manifest(
                                "KubernetesStatefulSet",
                                "cache",
                                "namespace: moving, volumeClaimTemplates: [{name: data, size: 1Gi}], container: {app: {image: {repo: cache, tag: v1},"
                                        + " env: {secretValues: {URL: {fromEnv: DATABASE_URL}}}, volumeMounts: [{name: data, mountPath: /data}]}}"))
                .write(
                        "seed.yaml",
                        Workspace.manifest("KubernetesJob", "seed", "namespace: moving, image: {repo: web, tag: v1}"));
        up().succeeded();
        List<String> uids = cluster.uids(paths);
        Object set = Data.at(cluster.read(paths[0]), "spec");

        shop.edit("cache.yaml", "mountPath: /data", "mountPath: /srv");
        assertThat(up().failed().output()).contains("the claim data at /data");

        shop.edit("cache.yaml", "mountPath: /srv", "mountPath: /data")
                .edit("cache.yaml", "1Gi", "1024Mi")
                .edit("cache.yaml", "name: cache", "name: store, movedFrom: cache")
                .edit("seed.yaml", "name: seed", "name: fill, movedFrom: seed");
        assertThat(up().failed().output()).contains("add to the spec: name: cache");

        shop.edit("cache.yaml", "namespace:", "name: cache, namespace:")
                .edit("seed.yaml", "namespace:", "name: seed, namespace:");
        up().succeeded();

        assertThat(cluster.uids(paths)).isEqualTo(uids);
        assertThat(Data.at(cluster.read(paths[0]), "spec")).isEqualTo(set);
        assertSettled();
    }

    @Test
    void aNewSecretRollsThePodsAndLeavesTheirNumberToTheAutoscaler() {
        String path = "/apis/apps/v1/namespaces/rolling/deployments/web";
        String secrets = ", env: {secretValues: {URL: {fromEnv: DATABASE_URL}}}";
        createNamespace("rolling");
        shop.write(
                "a.yaml",
                Workspace.manifest(
                        "KubernetesDeployment",
                        "web",
                        "namespace: rolling, availability: {minReplicas: 2}, container: {app: {image: {repo: web, tag: v1},"
                                + " resources: {requests: {cpu: 100m}}" + secrets + "}}"));
        up().succeeded();
        List<String> uids = cluster.uids(path, "/api/v1/namespaces/rolling/secrets/web-env-secrets");
        String first = revisionOf(path);
        cluster.change("PATCH", path, "{spec: {replicas: 5}}");

        shop.environment().put("DATABASE_URL", Stack.MARKER + "-2");
        shop.edit(
                "a.yaml",
                "minReplicas: 2",
                "minReplicas: 2, horizontalPodAutoscaling: {isEnabled: true, maxReplicas: 6}");
        String shown = up().succeeded().output();

        assertThat(shown).contains("plinth.dev/secrets-revision");
        assertThat(revisionOf(path)).isNotEmpty().isNotEqualTo(first);
        assertThat(Data.at(cluster.read(path), "spec", "replicas")).isEqualTo(5L);
        assertThat(cluster.uids(path, "/api/v1/namespaces/rolling/secrets/web-env-secrets"))
                .isEqualTo(uids);
        assertThat(shown + Scratch.readAll(shop.home())).doesNotContain(Stack.MARKER, first, revisionOf(path));
        assertSettled();

        cluster.change("PATCH", path, "{spec: {replicas: 3}}");
        shop.edit("a.yaml", secrets, "")
                .edit("a.yaml", "availability:", "serviceAccount: {name: default}, availability:");
        up().succeeded();

        assertThat(Data.at(cluster.read(path), "spec", "replicas")).isEqualTo(3L);
        assertThat(Data.textAt(cluster.read(path), "spec", "template", "spec", "serviceAccountName"))
                .isEmpty();
        assertThat(cluster.read("/api/v1/namespaces/rolling/secrets/web-env-secrets"))
                .isEmpty();
    }

    private String revisionOf(String deployment) {
        return Data.textAt(
                cluster.read(deployment), "spec", "template", "metadata", "annotations", "plinth.dev/secrets-revision");
    }

    @Test
    void aJobRunsAgainAfterAFailureOrAChange() {
        String path = "/apis/batch/v1/namespaces/rerun/jobs/migrate";
        createNamespace("rerun");
        shop.write(
                "a.yaml",
                Workspace.manifest(
                        "KubernetesJob",
                        "migrate",
                        "namespace: rerun, backoffLimit: 0, timeoutSeconds: 10, image: {repo: web, tag: fails}"));
        up().failed();
        assertThat(shop.plinth("preview .").succeeded().out()).contains("replace");

        shop.edit("a.yaml", "tag: fails", "tag: v1");
        up().succeeded();
        List<String> first = cluster.uids(path);
        shop.edit("a.yaml", "backoffLimit: 0", "backoffLimit: 0, completionMode: Indexed");
        up().succeeded();

        assertThat(cluster.uids(path)).isNotEqualTo(first);
        assertThat(Data.at(cluster.read(path), "status", "succeeded")).isEqualTo(1L);
    }

    @Test
    void whatExistsIsImportedAndAdoptedWithoutARestart() {
        String apps = "/apis/apps/v1/namespaces/existing/";
        String batch = "/apis/batch/v1/namespaces/existing/";
        createNamespace("existing");
        cluster.change("POST", apps + "deployments", """
                metadata: {name: web}
                spec:
                  replicas: 2
                  selector: {matchLabels: {app: web}}
                  template:
                    metadata: {labels: {app: web, tier: front}}
                    spec:
                      hostAliases: [{ip: 192.0.2.1, hostnames: [old]}]
                      volumes: [{name: conf, configMap: {name: conf, items: [{key: a, path: b}]}}]
                      containers:
                        - name: web
                          image: localhost:5000/web:v1
                          resources: {requests: {cpu: 100m}}
                          ports: [{name: http, containerPort: 8080}]
                          env: [{name: MODE, value: fast}, {name: KEY, valueFrom: {secretKeyRef: {name: keys, key: api}}}]
                          volumeMounts: [{name: conf, mountPath: /etc/web}]
                          readinessProbe: {httpGet: {path: /ready, port: http}}
                        - {name: proxy, image: "proxy:1", args: [--listen, "9000"], readinessProbe: {tcpSocket: {port: 9000}}, resources: {limits: {cpu: 50m}}}
                """);
        cluster.change(
                "POST",
                "/api/v1/namespaces/existing/services",
                "{metadata: {name: web}, spec: {selector: {app: web}, ports: [{name: http, port: 80, targetPort: 8080}]}}");
        cluster.change("POST", apps + "statefulsets", """
                metadata: {name: cache}
                spec:
                  serviceName: cache
                  selector: {matchLabels: {app: cache}}
                  volumeClaimTemplates:
                    - metadata: {name: data}
                      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
                  template:
                    metadata: {labels: {app: cache}}
                    spec: {containers: [{name: cache, image: "cache:1", volumeMounts: [{name: data, mountPath: /data}]}]}
                """);
        cluster.change(
                "POST",
                batch + "jobs",
                "{metadata: {name: seed}, spec: {template: {spec: {restartPolicy: Never, containers: [{name: seed, image: 'web:v1'}]}}}}");
        cluster.change("POST", batch + "cronjobs", """
                metadata: {name: nightly}
                spec:
                  schedule: "@daily"
                  jobTemplate:
                    spec:
                      template:
                        spec:
                          restartPolicy: OnFailure
                          containers: [{name: run, image: "web:v1", env: [{name: DB_PASSWORD, value: %s}]}]
                """.formatted(Stack.MARKER + "-3"));
        cluster.change(
                "POST",
                "/apis/autoscaling/v2/namespaces/existing/horizontalpodautoscalers",
                "{metadata: {name: web}, spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, maxReplicas: 4}}");
        cluster.change(
                "POST",
                "/apis/policy/v1/namespaces/existing/poddisruptionbudgets",
                "{metadata: {name: web}, spec: {selector: {matchLabels: {app: web}}, maxUnavailable: 1}}");
        shop.write("web.yaml", "");
        Map.of("Deployment", "web", "StatefulSet", "cache", "Job", "seed", "CronJob", "nightly")
                .forEach((kind, name) -> shop.write(
                        name + ".yaml",
                        shop.plinth("import Kubernetes" + kind + " existing/" + name)
                                .succeeded()
                                .out()));
        String[] paths = {
            apps + "deployments/web", apps + "statefulsets/cache", batch + "jobs/seed", batch + "cronjobs/nightly"
        };
        List<String> uids = cluster.uids(paths);
        Object template = Data.at(cluster.read(paths[0]), "spec", "template", "spec", "containers");
        assertThat(Scratch.readAll(shop.folder()))
                .contains("spec.template.spec.hostAliases", "fromEnv: NIGHTLY_DB_PASSWORD")
                .doesNotContain(Stack.MARKER);

        shop.environment().put("NIGHTLY_DB_PASSWORD", Stack.MARKER + "-3");
        up().succeeded();

        assertThat(cluster.uids(paths)).isEqualTo(uids);
        assertThat(Data.at(cluster.read(paths[0]), "spec", "template", "spec", "containers"))
                .isEqualTo(template);
        assertThat(Data.at(cluster.read(paths[0]), "spec", "replicas")).isEqualTo(2L);
        assertThat(Data.listAt(cluster.read(apps + "replicasets"), "items")).hasSize(1);
        assertThat(Scratch.readAll(shop.home())).doesNotContain(Stack.MARKER);
        assertSettled();
    }
}
