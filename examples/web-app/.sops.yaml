creation_rules:
  - age: age1wqxs3juredvc8vjv03dtwt7rds8u3vv25v2w3sqt63nltr43gq6s34sqje
