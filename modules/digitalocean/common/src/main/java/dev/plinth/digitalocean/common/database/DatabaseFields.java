package dev.plinth.digitalocean.common.database;

/** What a kind's spec calls a database's version, the size of its nodes, and its storage. */
public record DatabaseFields(String version, String size, String storage) {}
