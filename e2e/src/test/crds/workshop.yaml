# Between them, these have every shape that an import treats in its own way.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: kilns.workshop.example.org}
spec:
  group: workshop.example.org
  scope: Namespaced
  names: {kind: Kiln, plural: kilns}
  versions:
    - name: v1beta1
      served: true
      storage: false
      schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          description: "A kiln. */ \\u000a \"; class X {} @KIND@ {{ .Values }}"
          required: [spec]
          x-kubernetes-validations:
            - {rule: "!has(self.spec.vents) || self.spec.fuel != 'wood' || self.spec.vents < 9", message: a wood kiln has few vents}
          properties:
            apiVersion: {type: string}
            kind: {type: string}
            metadata: {type: object}
            status: {type: object, properties: {hot: {type: boolean}}}
            spec:
              type: object
              required: [serial, shelves, label]
              x-kubernetes-validations:
                - {rule: "self.fuel == 'gas' ? has(self.burner) : !has(self.burner)", message: only a gas kiln has a burner}
                - {rule: "!has(self.__namespace__) || self.__namespace__ != self.label", message: must not be labelled as its namespace, fieldPath: .label}
                - {rule: "!has(self.max__dash__load) || self.max__dash__load >= double(size(self.shelves))"}
                - {rule: "!has(self.door) || has(self.glazes)", message: a door needs a list of glazes}
                - {rule: "!(has(self.glazes) && size(self.glazes) > 2 && self.fuel == 'wood')", message: wood takes two glazes}
                - {rule: "!has(self.address) || isIP(self.address)"}
                - {rule: "self.serial == oldSelf.serial"}
              properties:
                serial: {type: string, pattern: '^[A-Z]{2}-\d{4}@[a-f]+$'}
                label: {type: string, maxLength: 5}
                namespace: {type: string, minLength: 2}
                fuel: {type: string, enum: [gas, wood, power, ""], default: gas}
                burner:
                  type: object
                  properties:
                    jets: {type: integer, format: int32, default: 4, minimum: 0, maximum: 12, multipleOf: 2}
                    pilot: {type: boolean, default: true}
                vents: {type: integer, minimum: 0, exclusiveMinimum: true, x-kubernetes-validations: [{rule: self == oldSelf}]}
                max-load: {type: number, minimum: 0.5, maximum: 100, exclusiveMaximum: true}
                address: {type: string, maxLength: 60}
                note: {type: string, nullable: true, default: ok, pattern: 'ok'}
                cone: {type: integer, nullable: true, default: 6, enum: [4, 6, 10]}
                port: {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}], pattern: '^[a-z]+$'}
                extra: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {size: {type: integer}}}
                glazes:
                  type: array
                  maxItems: 3
                  x-kubernetes-list-type: set
                  items: {type: string, minLength: 1, maxLength: 8}
                  x-kubernetes-validations: [{rule: "size(self) == 0 || !self[0].matches(r'^\\d+\"$')"}]
                peaks: {type: array, minItems: 2, maxItems: 4, default: [600, 900], items: {type: integer, maximum: 1400}}
                grid: {type: array, items: {type: array, items: {type: integer}}}
                owners:
                  type: object
                  minProperties: 1
                  maxProperties: 2
                  additionalProperties: {type: string, enum: [day, night]}
                  x-kubernetes-validations: [{rule: "'chief' in self", message: must name a chief}]
                door:
                  type: object
                  oneOf: [{required: [hinge]}, {required: [rail]}]
                  not: {required: [rail], properties: {seal: {enum: [rope]}}}
                  properties:
                    hinge: {type: object}
                    rail: {type: string}
                    seal: {type: string, default: clay}
                shelves:
                  type: array
                  maxItems: 4
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [level, side]
                  x-kubernetes-validations:
                    - {rule: "self.filter(s, s.side == 'back').size() <= 1", message: must have one shelf at the back at most}
                  items:
                    type: object
                    required: [level]
                    properties:
                      level: {type: integer, minimum: -1}
                      side: {type: string, default: front, maxLength: 8}
                      soak: {type: string, maxLength: 9, x-kubernetes-validations: [{rule: "duration(self) <= duration('2h')"}]}
                      pots:
                        type: array
                        maxItems: 3
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys: [name]
                        items: {type: object, required: [name], properties: {name: {type: string}, wet: {type: boolean}}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: recipes.workshop.example.org}
spec:
  group: workshop.example.org
  scope: Cluster
  names: {kind: Recipe, plural: recipes}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required: [steps, checksum]
          anyOf: [{required: [author]}, {required: [source]}]
          properties:
            author: {type: string, format: email}
            checksum: {type: string, format: uuid}
            source: {type: string, anyOf: [{format: ipv4}, {format: ipv6}]}
            steps:
              type: array
              minItems: 2
              x-kubernetes-list-type: set
              items: {type: string, pattern: '(?i)^[[:alpha:]]+ \pL+$'}
            written: {type: string, format: date-time}
            day: {type: string, format: date}
            scan: {type: string, format: byte}
            host: {type: string, format: ipv4}
            host6: {type: string, format: ipv6}
            network: {type: string, format: cidr}
            targetCluster: {type: string}
            batches: {type: integer, format: int32}
            content: {type: string, pattern: '^a|k$'}
            # Names that mean something to Java, Protobuf, CEL or Plinth.
            names:
              type: object
              x-kubernetes-validations: [{rule: "!has(self.__in__) || !has(self.__true__)"}]
              properties:
                valueFrom: {type: object, properties: {name: {type: string}}}
                object: {type: object, properties: {object: {type: object, maxProperties: 0}}}
                string: {type: object, properties: {fooBar: {type: string}, foo_bar: {type: string}}}
                override: {type: object, properties: {x: {type: string}, xBytes: {type: string}}}
                builder: {type: object, properties: {descriptor: {type: string}}}
                parser: {type: object, properties: {2nd.try/é: {type: string}}}
                system: {type: object, properties: {serializedSize: {type: integer}}}
                deprecated: {type: object, properties: {unknownFields: {type: boolean}}}
                in: {type: string}
                "true": {type: string}
            amounts:
              type: object
              additionalProperties:
                type: object
                minProperties: 1
                properties: {grams: {type: number, enum: [1, 2.5]}, cups: {x-kubernetes-int-or-string: true}}
            spec: {type: object, required: [class], properties: {class: {type: boolean, enum: [true]}, in: {type: array, items: {type: string, nullable: true}}}}
