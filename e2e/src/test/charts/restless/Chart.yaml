apiVersion: v2
name: restless
version: 1.0.0
