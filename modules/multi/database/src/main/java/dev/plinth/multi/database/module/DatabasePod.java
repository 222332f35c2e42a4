package dev.plinth.multi.database.module;

import com.pulumi.core.Output;
import com.pulumi.kubernetes.core.v1.inputs.CapabilitiesArgs;
import com.pulumi.kubernetes.core.v1.inputs.ContainerArgs;
import com.pulumi.kubernetes.core.v1.inputs.ContainerPortArgs;
import com.pulumi.kubernetes.core.v1.inputs.EnvVarArgs;
import com.pulumi.kubernetes.core.v1.inputs.EnvVarSourceArgs;
import com.pulumi.kubernetes.core.v1.inputs.PersistentVolumeClaimVolumeSourceArgs;
import com.pulumi.kubernetes.core.v1.inputs.PodSecurityContextArgs;
import com.pulumi.kubernetes.core.v1.inputs.PodSpecArgs;
import com.pulumi.kubernetes.core.v1.inputs.ProbeArgs;
import com.pulumi.kubernetes.core.v1.inputs.SeccompProfileArgs;
import com.pulumi.kubernetes.core.v1.inputs.SecretKeySelectorArgs;
import com.pulumi.kubernetes.core.v1.inputs.SecurityContextArgs;
import com.pulumi.kubernetes.core.v1.inputs.TCPSocketActionArgs;
import com.pulumi.kubernetes.core.v1.inputs.VolumeArgs;
import com.pulumi.kubernetes.core.v1.inputs.VolumeMountArgs;
import dev.plinth.multi.database.DatabaseEngine;
import dev.plinth.multi.database.DatabaseSpec;

/** The pod that runs an engine's official image. It meets the restricted Pod Security Standard. */
final class DatabasePod {
    static final String PASSWORD_KEY = "password";

    /** The id of the server's user and group in both images. */
    private static final int SERVER_ID = 999;

    private static final String VOLUME = "data";
    private static final String MOUNT = "/data";

    /** Neither engine initialises a folder that holds a file system's lost+found. */
    private static final String DATA_FOLDER = MOUNT + "/server";

    private DatabasePod() {}

    /** The volume claim and the Secret are both called {@code name}. */
    static PodSpecArgs of(DatabaseSpec spec, Output<String> name) {
        return PodSpecArgs.builder()
                .automountServiceAccountToken(false)
                .securityContext(PodSecurityContextArgs.builder()
                        .runAsNonRoot(true)
                        .runAsUser(SERVER_ID)
                        .runAsGroup(SERVER_ID)
                        .fsGroup(SERVER_ID)
                        .fsGroupChangePolicy("OnRootMismatch")
                        .seccompProfile(SeccompProfileArgs.builder()
                                .type("RuntimeDefault")
                                .build())
                        .build())
                .containers(container(spec, name))
                .volumes(VolumeArgs.builder()
                        .name(VOLUME)
                        .persistentVolumeClaim(PersistentVolumeClaimVolumeSourceArgs.builder()
                                .claimName(name)
                                .build())
                        .build())
                .build();
    }

    private static ContainerArgs container(DatabaseSpec spec, Output<String> secret) {
        int port = Conventions.port(spec);
        ContainerArgs.Builder container = ContainerArgs.builder()
                .name("server")
                .image(spec.getEngine() + ":" + spec.getVersion())
                .ports(ContainerPortArgs.builder().containerPort(port).build())
                // While they initialise, both images listen on a Unix socket only.
                .readinessProbe(ProbeArgs.builder()
                        .tcpSocket(TCPSocketActionArgs.builder().port(port).build())
                        .build())
                .volumeMounts(
                        VolumeMountArgs.builder().name(VOLUME).mountPath(MOUNT).build())
                .securityContext(SecurityContextArgs.builder()
                        .allowPrivilegeEscalation(false)
                        .capabilities(CapabilitiesArgs.builder().drop("ALL").build())
                        .build());
        if (spec.getEngine() == DatabaseEngine.postgres) {
            return container
                    .env(
                            variable("PGDATA", DATA_FOLDER),
                            variable("POSTGRES_DB", Conventions.DATABASE),
                            variable("POSTGRES_USER", Conventions.USER),
                            password("POSTGRES_PASSWORD", secret))
                    .build();
        }
        return container
                .args("--datadir=" + DATA_FOLDER)
                .env(
                        variable("MYSQL_DATABASE", Conventions.DATABASE),
                        variable("MYSQL_USER", Conventions.USER),
                        password("MYSQL_PASSWORD", secret),
                        // The image would print a random root password in its log.
                        password("MYSQL_ROOT_PASSWORD", secret),
                        variable("MYSQL_ROOT_HOST", "localhost"))
                .build();
    }

    private static EnvVarArgs variable(String name, String value) {
        return EnvVarArgs.builder().name(name).value(value).build();
    }

    private static EnvVarArgs password(String name, Output<String> secret) {
        return EnvVarArgs.builder()
                .name(name)
                .valueFrom(EnvVarSourceArgs.builder()
                        .secretKeyRef(SecretKeySelectorArgs.builder()
                                .name(secret)
                                .key(PASSWORD_KEY)
                                .build())
                        .build())
                .build();
    }
}
