import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;

public class FileInitialization
{
    public static Entity[][] read(String fileName) throws IOException
    {
        Entity[][] temp = new Entity[World.SIZE][World.SIZE];
        BufferedReader br = new BufferedReader(new FileReader(fileName));
        String line = br.readLine();
        int r = 0;
        while (line != null && r < World.SIZE)
        {
            for (int c = 0; c < line.length() && c < World.SIZE; c++)
            {
                char letter = line.charAt(c);
                if (letter == Entity.ORC)
                {
                    temp[r][c] = new Entity(Entity.ORC, Entity.ORC_HP, Entity.ORC_DAMAGE);
                }
                else if (letter == Entity.ELF)
                {
                    temp[r][c] = new Entity(Entity.ELF, Entity.ELF_HP, Entity.ELF_DAMAGE);
                }
            }
            line = br.readLine();
            r++;
        }
        br.close();
        return temp;
    }
}
