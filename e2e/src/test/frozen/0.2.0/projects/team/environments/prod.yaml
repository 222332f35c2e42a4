extends: base
vars: {gigabytes: 20}
modules:
  TeamSpace:
    shop: {nameSelector: [shop], database: true}
