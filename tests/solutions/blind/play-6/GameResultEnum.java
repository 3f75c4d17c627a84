package eecs285.proj2.lwen;
public enum GameResultEnum { ONGOING, SACK, INTERCEPTION, RECEPTION, INCOMPLETION }
