// Files each word under its patterns ("hot" under "*ot", "h*t" and "ho*"), so that breadth-first
// search looks neighbours up and never compares two words.
#include <queue>
#include <string>
#include <unordered_map>
#include <vector>

using namespace std;

static string pattern(string word, size_t position) {
    word[position] = '*';
    return word;
}

int solution(string begin, string target, vector<string> words) {
    unordered_map<string, vector<string>> buckets;
    for (const string &word : words) {
        for (size_t i = 0; i < word.size(); i++)
            buckets[pattern(word, i)].push_back(word);
    }

    unordered_map<string, int> steps{{begin, 0}};
    queue<string> waiting;
    for (waiting.push(std::move(begin)); !waiting.empty(); waiting.pop()) {
        const string &word = waiting.front();
        for (size_t i = 0; i < word.size(); i++) {
            for (const string &next : buckets[pattern(word, i)]) {
                if (steps.emplace(next, steps[word] + 1).second)
                    waiting.push(next);
            }
        }
    }
    return steps[std::move(target)];
}
