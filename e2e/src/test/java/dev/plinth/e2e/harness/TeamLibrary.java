package dev.plinth.e2e.harness;

/** A small blueprint and a policy, and projects that use them. */
public final class TeamLibrary {
    public static final String BLUEPRINT = """
            apiVersion: plinth.dev/v1
            kind: Blueprint
            metadata: {name: team}
            spec:
              kind: Team
              description: A team's namespaces. Nothing else.
              inputs:
                owner: {type: string, required: true, description: Who answers for it.}
                scratch: {type: bool, default: true}
              manifests:
                ns:
                  kind: KubernetesNamespace
                  metadata: {labels: {tier: bronze, owner: {$expr: "${inputs.owner}"}}}
                  spec: {name: {$expr: "${name}"}}
                tmp:
                  kind: KubernetesNamespace
                  when: inputs.scratch
                  spec: {name: {$expr: "${name}-tmp"}}
              outputs:
                namespace: {description: Where it works., value: {$expr: "${ns.namespace}"}}
            """;

    public static final String POLICY = """
            apiVersion: plinth.dev/v1
            kind: Policy
            metadata: {name: house}
            spec:
              rules:
                - {id: owner, kinds: [Team], expression: spec.owner != 'nobody', message: somebody owns a team}
            """;

    private TeamLibrary() {}

    /** A git repository with both in {@code lib}, tagged v1, on the branch main. */
    public static Workspace repository() {
        Workspace library = new Workspace().write("lib/team.yaml", BLUEPRINT).write("lib/house.yaml", POLICY);
        library.commit();
        library.shell("git branch -M main; git -c user.name=tester -c user.email=tester@example.org tag -am first v1")
                .succeeded();
        return library;
    }

    /** With the instances red and blue in {@code teams}. */
    public static Workspace project(String settings) {
        return new Workspace()
                .write("plinth.yaml", "name: shop\n" + settings + "\n")
                .write("teams/red.yaml", Workspace.manifest("Team", "red", "owner: ann"))
                .write("teams/blue.yaml", Workspace.manifest("Team", "blue", "owner: bob"));
    }

    /** The library stands at line 3 of its plinth.yaml. */
    public static Workspace projectOf(Workspace repository, String ref) {
        return project("libraries:\n  - {git: '%s', ref: %s, path: lib}".formatted(repository.folder(), ref));
    }

    public static Workspace projectWithBoth() {
        return project("").write("blueprints/team.yaml", BLUEPRINT).write("policies/house.yaml", POLICY);
    }
}
