import java.io.BufferedReader;
import java.io.FileReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import weka.classifiers.Classifier;
import weka.core.Instances;
import weka.core.Version;

/**
 * Times ten folds of WEKA 3.6, in batches of runs, and gives the best batch's time for one run.
 * Usage: WekaFolds SEED BUDGET_SECONDS BATCH_SECONDS (FILE "CLASS OPTIONS")...
 */
public class WekaFolds {
  /** The predicted class of each row, in the order of the folds. */
  static List<Integer> crossValidate(Instances data, String[] learner, int seed) throws Exception {
    Random random = new Random(seed);
    Instances copy = new Instances(data);
    copy.randomize(random);
    copy.stratify(10);
    List<Integer> answers = new ArrayList<>();
    for (int fold = 0; fold < 10; fold++) {
      Classifier model = Classifier.forName("weka.classifiers." + learner[0], Arrays.copyOfRange(learner, 1, learner.length));
      model.buildClassifier(copy.trainCV(10, fold, random));
      Instances test = copy.testCV(10, fold);
      for (int i = 0; i < test.numInstances(); i++) answers.add((int) model.classifyInstance(test.instance(i)));
    }
    return answers;
  }

  public static void main(String[] args) throws Exception {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    List<String> results = new ArrayList<>();
    for (int at = 3; at < args.length; at += 2) {
      Instances data = new Instances(new BufferedReader(new FileReader(args[at])));
      data.setClassIndex(data.numAttributes() - 1);
      double least = Double.MAX_VALUE, spent = 0;
      List<Integer> answers = null;
      while (spent < Double.parseDouble(args[1])) {
        long start = clock.getCurrentThreadCpuTime();
        double seconds = 0;
        int runs = 0;
        for (; seconds < Double.parseDouble(args[2]); runs++) {
          answers = crossValidate(data, args[at + 1].split(" "), Integer.parseInt(args[0]));
          seconds = (clock.getCurrentThreadCpuTime() - start) / 1e9;
        }
        least = Math.min(least, seconds / runs);
        spent += seconds;
      }
      results.add("{\"seconds\": " + least + ", \"answers\": " + answers + "}");
    }
    System.out.println("{\"runs\": " + results + ", \"versions\": {\"WEKA\": \"" + Version.VERSION.trim() + "\"}}");
  }
}
