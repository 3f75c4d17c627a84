import java.util.*;
import java.io.*;
// a3. square k is row k/10 col k%10
public class a3 {
  static char[] g=new char[100];
  static int[] hp=new int[100];
  static boolean dbg;
  static int q;

  static void p(String s){ System.out.println(s); }
  static void d(String s){ if(dbg) p(s); }
  static String at(int k){ return k/10+":"+k%10; }

  static void show(){
    String w="#####################";
    for(int i=0;i<10;i++){
      p(w);
      String s="#";
      for(int j=0;j<10;j++) s+=g[i*10+j]+"#";
      p(s);
    }
    p(w); //last one
  }

  static int cnt(char x){
    int n=0;
    for(char y:g) if(y==x) n++;
    return n;
  }

  //first awake enemy touching k or -1
  static int near(int k){
    for(int m=0;m<100;m++){
      if(g[m]=='.'||g[m]==g[k]||hp[m]<=0) continue;
      if(Math.abs(m/10-k/10)<2&&Math.abs(m%10-k%10)<2) return m;
    }
    return -1;
  }

  static void mv(){
    char[] old=g.clone();
    for(int k=0;k<100;k++){
      if(old[k]=='.') continue;
      int s=g[k]=='O'?1:-1;
      int r=k/10+s,c=k%10+s,m=near(k);
      if(m>=0) d("stay "+g[k]+" "+at(k)+" enemy "+at(m));
      else if(r<0||r>9||c<0||c>9) d("stay "+g[k]+" "+at(k)+" wall");
      else if(g[r*10+c]!='.') d("stay "+g[k]+" "+at(k)+" full");
      else{
        m=r*10+c;
        d("mv "+g[k]+" "+at(k)+" > "+at(m));
        g[m]=g[k]; hp[m]=hp[k];
        g[k]='.'; hp[k]=0;
      }
    }
  }

  static void atk(){
    q++;
    for(int k=0;k<100;k++){
      if(g[k]=='.'||hp[k]<=0) continue;
      int m=near(k);
      if(m<0) continue;
      int b=hp[m];
      hp[m]-=g[k]=='O'?3:7;
      d("atk "+g[k]+" "+at(k)+" x "+g[m]+" "+at(m)+" hp "+b+" > "+hp[m]);
      q=0; //somebody got hit
    }
    for(int k=0;k<100;k++)
      if(g[k]!='.'&&hp[k]<=0){
        d("ko "+g[k]+" "+at(k));
        g[k]='.';
      }
    d("idle="+q);
  }

  public static void main(String[] z) throws Exception {
    Scanner in=new Scanner(System.in);
    System.out.print("file? ");
    Scanner f=new Scanner(new File(in.nextLine().trim()),"UTF-8");
    Arrays.fill(g,'.');
    for(int i=0;i<10&&f.hasNextLine();i++){
      String s=f.nextLine().toUpperCase();
      for(int j=0;j<10&&j<s.length();j++){
        char x=s.charAt(j);
        if(x=='O'||x=='E'){ g[i*10+j]=x; hp[i*10+j]=x=='O'?10:15; }
      }
    }
    f.close();
    p("");
    show();
    while(cnt('O')>0&&cnt('E')>0&&q<10){
      mv();
      atk();
      p("");
      show();
      p("enter/d?");
      String s=in.hasNextLine()?in.nextLine():"";
      if(s.equals("d")||s.equals("D")){ dbg=!dbg; p("dbg="+dbg); }
    }
    if(cnt('.')==100) p("nobody left. tie");
    else if(cnt('E')==0) p("gg orcs win");
    else if(cnt('O')==0) p("gg elves win");
    else p("no fights for too long, stopping");
  }
}
