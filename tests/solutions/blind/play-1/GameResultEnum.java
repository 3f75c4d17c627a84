package eecs285.proj2.mkowal;
public enum GameResultEnum { ONGOING, SACK, INTERCEPTION, RECEPTION, INCOMPLETION }
