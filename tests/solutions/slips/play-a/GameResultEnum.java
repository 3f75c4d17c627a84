public enum GameResultEnum
{
  ONGOING,
  SACK,
  INTERCEPTION,
  RECEPTION,
  INCOMPLETION
}
