package dev.plinth.kubernetes.rookcephcluster.module;

import com.pulumi.kubernetes.rbac.v1.Role;
import com.pulumi.kubernetes.rbac.v1.RoleArgs;
import com.pulumi.kubernetes.rbac.v1.RoleBinding;
import com.pulumi.kubernetes.rbac.v1.RoleBindingArgs;
import com.pulumi.kubernetes.rbac.v1.inputs.PolicyRuleArgs;
import com.pulumi.kubernetes.rbac.v1.inputs.RoleRefArgs;
import com.pulumi.kubernetes.rbac.v1.inputs.SubjectArgs;
import com.pulumi.resources.Resource;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.kubernetes.rookcephcluster.Locals;

/** Lets the operator write ServiceMonitors. The chart grants that only outside the operator's own namespace. */
final class MonitoringAccess {
    private MonitoringAccess() {}

    static Resource grant(Site site, Locals locals) {
        String name = locals.name() + "-service-monitors";
        Role role = new Role(
                locals.resourceName("monitoring-role"),
                RoleArgs.builder()
                        .metadata(site.metadata(name).build())
                        .rules(PolicyRuleArgs.builder()
                                .apiGroups("monitoring.coreos.com")
                                .resources("servicemonitors")
                                .verbs("get", "list", "watch", "create", "update", "delete")
                                .build())
                        .build(),
                site.options().build());
        return new RoleBinding(
                locals.resourceName("monitoring-binding"),
                RoleBindingArgs.builder()
                        .metadata(site.metadata(name).build())
                        .roleRef(RoleRefArgs.builder()
                                .apiGroup("rbac.authorization.k8s.io")
                                .kind("Role")
                                .name(name)
                                .build())
                        .subjects(SubjectArgs.builder()
                                .kind("ServiceAccount")
                                .name("rook-ceph-system")
                                .namespace(locals.operatorNamespace())
                                .build())
                        .build(),
                site.options(role).build());
    }
}
