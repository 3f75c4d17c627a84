package eecs285.proj2.dpatel;
public enum GameResultEnum { ONGOING, SACK, INTERCEPTION, RECEPTION, INCOMPLETION }
