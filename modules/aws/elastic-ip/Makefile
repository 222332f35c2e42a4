include ../../module.mk
