import java.io.*;

public class Main {
    public static void main(String[] args) throws Exception {
        byte[] line = new FileInputStream(FileDescriptor.in).readNBytes(3);
        new FileOutputStream(FileDescriptor.out).getChannel().write(java.nio.ByteBuffer.wrap(new byte[] {(byte) (line[0] + line[2] - '0')}));
    }
}
